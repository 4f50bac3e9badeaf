//! The languages of the sources, and the commands that build and run them.

use crate::{check::run::refusal::Tool, problem::site::Site};
use std::env;
use std::ffi::OsStr;
use std::path::{self, Path};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

pub const BUILT: &str = if cfg!(windows) { "main.exe" } else { "main" };

impl Language {
    pub fn of_file(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Language::C,
            "cpp" | "cc" | "cxx" => Language::Cpp,
            "rs" => Language::Rust,
            "java" => Language::Java,
            "py" => Language::Python,
            _ => return None,
        })
    }

    /// What a command such as `python3 mine.py` or `java Main` shows of its language.
    pub fn of_command(words: &[impl AsRef<OsStr>]) -> Option<Self> {
        words.iter().map(Path::new).find_map(|word| match Language::of_file(word) {
            Some(language @ (Language::Python | Language::Java)) => Some(language),
            _ => (word.file_stem()? == "java").then_some(Language::Java),
        })
    }

    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Language::C | Language::Cpp)
    }

    /// The name of the copy that is built.
    pub fn copy(self) -> &'static str {
        match self {
            Language::C => "main.c",
            Language::Cpp => "main.cpp",
            Language::Rust => "main.rs",
            Language::Java => "Main.java",
            Language::Python => "main.py",
        }
    }

    /// The tool that builds the copy, and what follows the copy's name.
    pub fn compiler(self) -> Option<(Tool, &'static [&'static str])> {
        const GCC: &[&str] = &["-O2", "-DONLINE_JUDGE", "-Wall", "-o", BUILT, "-lm"];
        const RUSTC: &[&str] = &["-O", "--error-format=short", "-o", BUILT];
        Some(match self {
            Language::C => (find("gcc", "CC"), GCC),
            Language::Cpp => (find("g++", "CXX"), GCC),
            Language::Rust => (find("rustc", "RUSTC"), RUSTC),
            Language::Java => {
                (find("javac", "JAVA_HOME"), &["-encoding", "UTF-8", "-J-Duser.language=en"])
            }
            Language::Python => return None,
        })
    }

    /// The tool that runs the result, where that is no program, and its arguments.
    pub fn interpreter(self, site: Site) -> Option<(Tool, &'static [&'static str])> {
        const JAVA: &[&str] = &["-DONLINE_JUDGE", "-Duser.language=en", "-cp", ".", "Main"];
        let python = if cfg!(windows) { "python" } else { "python3" };
        match self {
            Language::Java if site.announces.is_some() => Some((find("java", "JAVA_HOME"), JAVA)),
            Language::Java => Some((find("java", "JAVA_HOME"), &JAVA[1..])),
            Language::Python => Some((find(python, "PYTHON"), &["main.py"])),
            _ => None,
        }
    }

    /// The setting that keeps a tool's messages English, with plain quotes.
    pub fn lc_all(self) -> (&'static str, &'static str) {
        // Java finds no file in a folder whose name its locale cannot spell.
        ("LC_ALL", if self.is_c_or_cpp() { "C" } else { "C.UTF-8" })
    }
}

fn find(name: &str, variable: &'static str) -> Tool {
    let named = env::var_os(variable).unwrap_or_default();
    // cmd keeps the quotes of `set CC="..."`.
    let named = Path::new(named.to_str().map_or(&*named, |text| text.trim_matches('"').as_ref()));
    let path = match variable {
        _ if named.as_os_str().is_empty() => name.into(),
        "JAVA_HOME" => named.join("bin").join(name),
        _ => named.into(),
    };
    // It runs in another folder.
    let has_folder = path.components().count() > 1;
    Tool { path: path::absolute(&path).ok().filter(|_| has_folder).unwrap_or(path), variable }
}
