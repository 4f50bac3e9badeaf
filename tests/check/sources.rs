//! A source on its way to the compiler. `tests/programs` has the verdicts.

use crate::support::run::*;
use crate::support::slip::rejection;
use assert_cmd::Command;
use std::fs;
use std::path::Path;

pub const RIGHT: &str = r#"#include <stdio.h>
int main(void) { // COMMENT
    for (int n; scanf("%d", &n) == 1;) {
        long long moves = 0;
        while (n--) moves = 3 * moves + 2;
        printf("%I64d\n", moves);
    }
}
"#;

pub fn check_in(folder: &Path, words: &[&str]) -> Command {
    let mut command = binary();
    command.current_dir(folder).env("CC", "cc").arg("--check").args(words);
    command
}

/// With a byte-order mark and CRLF, and 汉诺塔 in GBK for its comment.
fn as_windows_saves(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let (start, end) = text.split_once("COMMENT").unwrap();
    [start.as_bytes(), b"\xba\xba\xc5\xb5\xcb\xfe", end.as_bytes()].concat()
}

#[test]
fn a_saved_source_is_built_elsewhere_and_leaves_nothing() {
    let (folder, temporary) = (scratch("我的 题解"), scratch("临时 files"));
    let writes = RIGHT.replace("// COMMENT", r#"fopen("log", "w"); // COMMENT"#);
    fs::write(folder.join("汉诺塔 3.C"), as_windows_saves(&writes)).unwrap();
    check_in(&folder, &["汉诺塔 3.C"]).env("TMPDIR", &temporary).assert().success();
    fs::write(folder.join("汉诺塔 3.C"), as_windows_saves(&RIGHT.replace("n--", "m--"))).unwrap();
    let report = rejection(check_in(&folder, &["汉诺塔 3.C"]).env("TMPDIR", &temporary).assert());
    assert!(report.starts_with("Compile Error on HDU 2064\ncompiler: 汉诺塔 3.C:5: "), "{report}");
    assert_eq!([&folder, &temporary].map(|path| fs::read_dir(path).unwrap().count()), [1, 0]);
    let run = check_in(&folder, &["汉诺塔 3.C"]).env("TMPDIR", temporary.join("none")).assert();
    wrong_use(run, "set TMPDIR to a folder");
}

#[test]
#[ignore = "needs a JDK and Python"]
fn comments_in_gbk_change_nothing_in_java_and_python() {
    let folder = scratch("gbk");
    for (file, comment) in [("Main.java", "//"), ("power.py", "# coding: gbk")] {
        let text = fs::read_to_string(in_repository("tests").join("programs/hdu2064").join(file));
        let saved = as_windows_saves(&format!("{comment} COMMENT\n{}", text.unwrap()));
        fs::write(folder.join(format!("my {file}")), saved).unwrap();
        let mut check = check_in(&folder, &[&format!("my {file}")]);
        check.env("TMPDIR", scratch("临时")).env("LC_ALL", "C").assert().success();
    }
}

#[test]
#[ignore = "needs Python"]
fn python_reads_the_encoding_that_a_file_declares() {
    let folder = scratch("declared");
    // Two names, 总数 and 步数, and then 乗, whose second byte is a backslash.
    let code: &[u8] = b"import sys\nfor \xd7\xdc\xca\xfd in sys.stdin:\n \
        \xb2\xbd\xca\xfd = len('\x81\x5c')\n print(3 ** int(\xd7\xdc\xca\xfd) - \xb2\xbd\xca\xfd)\n";
    fs::write(folder.join("mine.py"), [b"# -*- coding: gbk -*-\n", code].concat()).unwrap();
    check_in(&folder, &["mine.py"]).assert().success();
    // Pasted into a judge's form, its comment is UTF-8 like the rest.
    let code =
        b"# coding: UTF-8\n# \xba\xba\nimport sys\nfor n in sys.stdin: print(3 ** int(n) - 1)";
    fs::write(folder.join("mine.py"), code).unwrap();
    check_in(&folder, &["mine.py"]).assert().success();
    let undeclared = [&b"# \xba\xba"[..], &code[15..]].concat();
    fs::write(folder.join("mine.py"), undeclared).unwrap();
    check_in(&folder, &["mine.py"]).assert().success();
}

#[test]
fn a_variable_names_the_compiler() {
    let folder = scratch("Dev Cpp 编译器");
    fs::write(folder.join("mine.c"), RIGHT).unwrap();
    let with_cc = |name: &str| check_in(&folder, &["mine.c"]).env("CC", name).assert();
    wrong_use(with_cc("./my gcc"), r#"set CC to its full path; for Dev-C++, in cmd: set "CC=C:\"#);
    wrong_use(with_cc("./my gcc"), r#"\bin\gcc.exe" or in PowerShell: $env:CC = "C:\"#);
    std::os::unix::fs::symlink("/usr/bin/cc", folder.join("my gcc")).unwrap();
    with_cc("./my gcc").success();
    with_cc(&format!("\"{}/my gcc\"", folder.display())).success();
    for (file, variable) in [
        ("a.cxx", "CXX"),
        ("a.cc", "CXX"),
        ("a.rs", "RUSTC"),
        ("a.java", "JAVA_HOME"),
        ("a.py", "PYTHON"),
    ] {
        fs::write(folder.join(file), "").unwrap();
        let run = check_in(&folder, &[file]).env(variable, "./none").assert();
        wrong_use(run, &format!("set {variable} to its"));
    }
}

#[test]
fn what_cannot_be_checked_says_what_to_do() {
    let folder = scratch("refused");
    let padded = |size: usize| RIGHT.to_string() + &" ".repeat(size - RIGHT.len());
    fs::write(folder.join("mine.c"), padded(1 << 20)).unwrap();
    fs::write(folder.join("large.c"), padded((1 << 20) + 1)).unwrap();
    fs::write(folder.join("wide.c"), utf16(RIGHT, u16::to_le_bytes)).unwrap();
    let run = |words: &[&str]| check_in(&folder, words).assert();
    run(&["mine.c"]).success();
    wrong_use(run(&["large.c"]), "large.c is over 1 MiB");
    wrong_use(run(&["wide.c"]), "save it as UTF-8");
    wrong_use(run(&["other.c"]), "check the file's name");
    wrong_use(run(&["mine.c", "large.c"]), "--check takes one source at a time");
    wrong_use(run(&["mine.c", "cases.in"]), "takes no files");
    wrong_use(run(&["mine.c", "--check", "large.c"]), "given twice");
    wrong_use(run(&["python3 x.py"]), "drop the quotes");
    for name in ["my class", "./week1/", "作业.c"] {
        fs::create_dir(folder.join(name)).unwrap();
        wrong_use(run(&[name]), &format!("{name} is a folder; --check takes one source at a time"));
    }
}

#[test]
fn options_may_follow_a_source() {
    let folder = scratch("options");
    fs::write(folder.join("mine.c"), RIGHT).unwrap();
    let run = |words: &[&str]| check_in(&folder, words).assert();
    let report = printed(run(&["mine.c", "--lang", "zh", "--judge=hdu2064"]));
    assert_eq!(report, "Accepted on HDU 2064: 全部 35 组合法数据（在本机检查）\n");
    wrong_use(run(&["mine.c", "--judge", "x"]), "--judge takes hdu2064");
}

#[test]
fn an_executable_file_with_a_sources_ending_is_a_source() {
    let folder = scratch("script");
    save_script(&folder.join("mine.py"), "#!/usr/bin/env python3\n");
    for word in ["mine.py", "./mine.py"] {
        wrong_use(check_in(&folder, &[word]).env("PYTHON", "./none").assert(), "set PYTHON");
    }
    // Every file is executable on a Windows drive under Linux.
    save_script(&folder.join("mine.c"), RIGHT);
    check_in(&folder, &["./mine.c"]).assert().success();
}

#[test]
#[cfg(not(target_os = "macos"))]
fn a_program_built_here_with_the_format_of_windows_is_told_to_give_its_source() {
    let folder = scratch("padded");
    fs::write(folder.join("mine.c"), RIGHT).unwrap();
    program("cc").current_dir(&folder).args(["mine.c", "-o", "mine"]).assert().success();
    let report = rejection(check_in(&folder, &["./mine"]).assert());
    assert!(report.contains("Likely cause: the padding that %I64d gives"), "{report}");
    assert!(report.contains("give --check the source"), "{report}");
    check_in(&folder, &["mine.c"]).assert().success();
}

#[test]
fn errors_with_no_line_and_headers_of_windows() {
    let folder = scratch("unbuilt");
    for (text, line) in [
        (RIGHT.replace("main", "mian"), "\ncompiler: "),
        (RIGHT.replace("// COMMENT", "itoa(); strrev();"), "\nNote: itoa exists only on Windows."),
        (format!("#include <conio.h>\n{RIGHT}"), "\nNote: conio.h exists only on Windows."),
    ] {
        fs::write(folder.join("mine.c"), text).unwrap();
        let report = rejection(check_in(&folder, &["mine.c"]).assert());
        assert!(report.starts_with("Compile Error") && report.contains(line), "{report}");
    }
}

#[test]
fn the_input_is_a_file_for_a_source_and_for_a_command() {
    const MAPS: &str = r#"#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>
int main(void) {
    char *next = mmap(0, lseek(0, 0, SEEK_END), PROT_READ, MAP_PRIVATE, 0, 0);
    for (int n, length; sscanf(next, "%d%n", &n, &length) == 1; next += length) {
        long long moves = 0;
        while (n--) moves = 3 * moves + 2;
        printf("%lld\n", moves);
    }
}
"#;
    let (folder, temporary) = (scratch("mapped"), scratch("mapped-inputs"));
    fs::write(folder.join("mine.c"), MAPS).unwrap();
    program("cc").current_dir(&folder).args(["mine.c", "-o", "mine"]).assert().success();
    for word in ["mine.c", "./mine"] {
        check_in(&folder, &[word]).env("TMPDIR", &temporary).assert().success();
    }
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    let run = check_in(&folder, &["./mine"]).env("TMPDIR", temporary.join("none")).assert();
    wrong_use(run, "set TMPDIR to a folder");
}
