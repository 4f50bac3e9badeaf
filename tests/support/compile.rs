//! Builds a source file as judges do. Any warning fails.
//!
//! With `OLD_RUSTC` set to an old compiler, the full matrix runs: both compilers in every edition
//! with and without `-O`, and C++ beside C. With `MINGW_CC` set, C is also built for Windows and
//! run under Wine.

use super::run::{program, scratch};
use assert_cmd::assert::{Assert, OutputAssertExt};
use std::env::{self, consts::EXE_EXTENSION};
use std::path::PathBuf;

pub struct Built {
    pub path: PathBuf,
    pub under_wine: bool,
}

impl Built {
    pub fn feed(&self, input: impl Into<Vec<u8>>) -> Assert {
        if !self.under_wine {
            return program(&self.path).write_stdin(input).assert();
        }
        let mut output = program("wine").arg(&self.path).write_stdin(input).output().unwrap();
        // Windows ends lines with CRLF.
        output.stdout.retain(|&byte| byte != b'\r');
        output.stderr.retain(|&byte| byte != b'\r');
        output.assert()
    }
}

/// Saves `text` as `file` in the scratch folder `label`, and builds it once per `(compiler, flags)`.
pub fn build(label: &str, file: &str, text: &str, builds: &[(String, String)]) -> Vec<Built> {
    let source = scratch(label).join(file);
    std::fs::write(&source, text).unwrap();
    let compile = |(at, (compiler, flags)): (usize, &(String, String))| {
        let under_wine = env::var("MINGW_CC").as_ref() == Ok(compiler);
        let extension = if under_wine { "exe" } else { EXE_EXTENSION };
        let path = source.with_file_name(format!("build{at}")).with_extension(extension);
        let mut command = program(compiler);
        command.arg(&source).args(flags.split_whitespace()).arg("-o").arg(&path);
        command.assert().success().stderr("");
        Built { path, under_wine }
    };
    builds.iter().enumerate().map(compile).collect()
}

pub fn rustc() -> String {
    env::var("RUSTC").unwrap_or("rustc".to_string())
}

pub fn build_rust(label: &str, text: &str) -> Vec<Built> {
    let mut builds = vec![(rustc(), String::new())];
    if let Ok(old) = env::var("OLD_RUSTC") {
        builds.clear();
        for (compiler, editions) in [(rustc(), "2015 2018 2021 2024"), (old, "2015 2018 2021")] {
            for edition in editions.split(' ') {
                let flags = ["", "-O"].map(|level| format!("--edition {edition} {level}"));
                builds.extend(flags.map(|flags| (compiler.clone(), flags)));
            }
        }
    }
    build(&format!("{label}-rust"), "main.rs", text, &builds)
}

/// `c89` and `cxx98` are the flags for the oldest dialects. Only Unix is sure to have a C compiler.
pub fn build_c(label: &str, text: &str, c89: &str, cxx98: &str) -> Vec<Built> {
    let strict = |compiler: &str, flags: &str| {
        (compiler.to_string(), format!("{flags} -Wall -Wextra -Werror"))
    };
    let mut builds = Vec::from_iter(cfg!(unix).then(|| strict("cc", c89)));
    if env::var_os("OLD_RUSTC").is_some() {
        let sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all";
        builds.extend([
            strict("cc", &format!("{c89} -O2")),
            strict("cc", &format!("-std=c11 {sanitizers}")),
            // `c++` reads a `.c` file as C++.
            strict("c++", cxx98),
            strict("c++", &format!("{cxx98} -O2")),
        ]);
    }
    builds.extend(env::var("MINGW_CC").map(|mingw| strict(&mingw, &format!("{c89} -O2"))));
    build(&format!("{label}-c"), "main.c", text, &builds)
}
