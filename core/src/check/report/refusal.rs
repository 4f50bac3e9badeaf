//! Why a check cannot be made, and what to do about it.

use crate::check::build::language::Language;
use crate::check::run::refusal::{Refusal, Tool};
use crate::printable::printable;
use crate::words::{Words, words};
use std::ffi::OsStr;
use std::io::{self, ErrorKind};
use std::path::Path;

impl From<Refusal> for Words {
    fn from(refusal: Refusal) -> Words {
        match refusal {
            Refusal::NoProgram => words!(
                "--check needs a program or a source: --check mine.cpp",
                "--check 后面要写源文件或程序：--check mine.cpp"
            ),
            Refusal::NotRead(path, error) => {
                let name = shown(path);
                words!("cannot read {name}: ", "无法读取 {name}：").and(reason(&error))
            }
            Refusal::TooLarge(path) => Words::from(shown(path)).and(words!(
                " is over 1 MiB, which no judge takes; give the solution's source alone",
                " 超过了 1 MiB，评测网站不会接受；请只给出题解的源代码"
            )),
            Refusal::NotText(path) => Words::from(shown(path)).and(words!(
                " holds NUL bytes, which no source has; save it as UTF-8 text",
                " 含有源代码中不该有的 NUL 字节；请把它保存为 UTF-8 文本"
            )),
            Refusal::NoRoom(path, error) => no_room(&path, &error),
            Refusal::MissingTool(tool) => missing_tool(&tool),
            Refusal::NotStarted(path, error) => not_started(&path, &error),
        }
    }
}

fn shown(text: impl AsRef<OsStr>) -> String {
    printable(&text.as_ref().to_string_lossy())
}

fn reason(error: &io::Error) -> Words {
    match error.kind() {
        ErrorKind::NotFound => words!("{error}", "找不到该文件"),
        ErrorKind::PermissionDenied => words!("{error}", "没有权限"),
        _ => error.to_string().into(),
    }
}

fn not_started(path: &Path, error: &io::Error) -> Words {
    let name = shown(path);
    if path.is_dir() {
        return words!(
            "{name} is a folder; --check takes one source at a time, so name a file in it",
            "{name} 是文件夹；--check 一次只检查一个源文件，请写出其中的一个文件"
        );
    }
    let start = words!("cannot start {name}: ", "无法启动 {name}：");
    let is_source = Language::of_file(path).is_some();
    let is_bare = !name.contains(['/', '\\']);
    let advice = if name.starts_with('-') {
        words!(
            "; all that follows --check is the command, so put options before it",
            "；--check 后面的内容都算作命令，请把选项写在它前面"
        )
    } else if path.is_file() && !is_source {
        let endings = words!(
            "a source ends in .c, .cpp, .cc, .cxx, .rs, .java or .py; in another language, \
             compile it first or put its interpreter before it; ",
            "源文件须以 .c、.cpp、.cc、.cxx、.rs、.java 或 .py 结尾；其他语言请先编译，或在前面写上解释器；"
        );
        return start.and(endings).and(match is_bare {
            true => {
                words!("for a program here, write ./{name}", "当前文件夹里的程序请写成 ./{name}")
            }
            false => words!("as a program: ", "作为程序运行时：").and(reason(error)),
        });
    } else if !path.exists() && name.contains(' ') {
        words!(
            "; if this is a program and its arguments, drop the quotes",
            "；如果这是一个程序和它的参数，请去掉引号"
        )
    } else if !path.exists() && (is_source || !is_bare) {
        words!("; check the file's name and its folder", "；请检查文件名和所在的文件夹")
    } else {
        Words::default()
    };
    start.and(reason(error)).and(advice)
}

fn missing_tool(Tool { path, variable }: &Tool) -> Words {
    let name = shown(path);
    let advice = match *variable {
        "JAVA_HOME" => words!(
            "install a JDK, or set JAVA_HOME to its folder",
            "请安装 JDK，或把环境变量 JAVA_HOME 设为它所在的文件夹"
        ),
        _ => words!(
            "install it, or set {variable} to its full path",
            "请先安装，或把环境变量 {variable} 设为它的完整路径"
        ),
    };
    let gcc = if *variable == "CC" { "gcc" } else { "g++" };
    let path = format!(r"C:\Program Files (x86)\Dev-Cpp\MinGW64\bin\{gcc}.exe");
    let dev_cpp = match *variable {
        "CC" | "CXX" => words!(
            "; for Dev-C++, in cmd: set \"{variable}={path}\" or in PowerShell: $env:{variable} = \"{path}\"",
            "；使用 Dev-C++ 时，在 cmd 里输入 set \"{variable}={path}\" 或在 PowerShell 里输入 $env:{variable} = \"{path}\""
        ),
        _ => Words::default(),
    };
    words!("cannot start {name}; ", "无法启动 {name}；").and(advice).and(dev_cpp)
}

fn no_room(path: &Path, error: &io::Error) -> Words {
    let (name, variable) = (shown(path), if cfg!(windows) { "TMP" } else { "TMPDIR" });
    words!("cannot create {name}: ", "无法创建 {name}：").and(reason(error)).and(words!(
        "; set {variable} to a folder that can be written",
        "；请把环境变量 {variable} 设为可以写入的文件夹"
    ))
}
