//! Builds a source file as judges do. Any warning fails.
//!
//! With `OLD_RUSTC` set to an old compiler, Rust is built at both ends of what judges have, and
//! C also with sanitizers and as C++. With `MINGW_CC` set, C is also built for Windows and run
//! under Wine.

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

pub fn old_rustc() -> Option<String> {
    env::var("OLD_RUSTC").ok()
}

pub fn build_rust(label: &str, text: &str) -> Vec<Built> {
    let builds = match old_rustc() {
        None => vec![(rustc(), String::new())],
        Some(old) => vec![(old, String::new()), (rustc(), "--edition 2024 -O".to_string())],
    };
    build(&format!("{label}-rust"), "main.rs", text, &builds)
}

/// `c89` and `cxx98` are the flags for the oldest dialects.
pub fn build_c(label: &str, text: &str, c89: &str, cxx98: &str) -> Vec<Built> {
    let strict = |compiler: &str, flags: &str| {
        (compiler.to_string(), format!("{flags} -Wall -Wextra -Werror"))
    };
    let mut builds = vec![strict("cc", &format!("{c89} -O2"))];
    if old_rustc().is_some() {
        let sanitizers = "-fsanitize=address,undefined -fno-sanitize-recover=all";
        builds.extend([
            strict("cc", &format!("-std=c11 {sanitizers}")),
            // `c++` reads a `.c` file as C++.
            strict("c++", &format!("{cxx98} -O2")),
        ]);
    }
    builds.extend(env::var("MINGW_CC").map(|mingw| strict(&mingw, &format!("{c89} -O2"))));
    build(&format!("{label}-c"), "main.c", text, &builds)
}
