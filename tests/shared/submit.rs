//! The submissions, compiled as a judge would and run against the binary.
//!
//! With `OLD_RUSTC` set to an old compiler, the full matrix runs: both compilers, every
//! edition with and without `-O`, and C++ beside C.

use crate::SUBJECT;
use crate::support::run::*;
use std::env::{self, consts::EXE_EXTENSION};
use std::path::{Path, PathBuf};

/// Builds the submission once per `(compiler, flags)`. Any warning fails.
fn build(options: &str, file: &str, builds: &[(String, String)]) -> Vec<PathBuf> {
    let text = printed(with(options));
    let with_crlf = text.len() + text.lines().count();
    assert!(text.is_ascii() && with_crlf <= 32 * 1024, "{with_crlf} bytes");
    let source = scratch(&options.replace(' ', "")).join(file);
    std::fs::write(&source, text).unwrap();
    let compile = |(at, (compiler, flags)): (usize, &(String, String))| {
        let built = source.with_file_name(format!("build{at}")).with_extension(EXE_EXTENSION);
        let mut command = program(compiler);
        command.args(flags.split_whitespace()).arg(&source).arg("-o").arg(&built);
        command.assert().success().stderr("");
        built
    };
    builds.iter().enumerate().map(compile).collect()
}

pub fn build_rust(options: &str) -> Vec<PathBuf> {
    let current = env::var("RUSTC").unwrap_or("rustc".to_string());
    let mut builds = vec![(current.clone(), String::new())];
    if let Ok(old) = env::var("OLD_RUSTC") {
        builds.clear();
        for (compiler, editions) in [(current, "2015 2018 2021 2024"), (old, "2015 2018 2021")] {
            for edition in editions.split(' ') {
                let flags = ["", "-O"].map(|level| format!("--edition {edition} {level}"));
                builds.extend(flags.map(|flags| (compiler.clone(), flags)));
            }
        }
    }
    build(&format!("{options} --submit rust"), "main.rs", &builds)
}

#[cfg(unix)]
pub fn build_c(options: &str) -> Vec<PathBuf> {
    let all = [
        ("cc", "-std=c89"),
        ("cc", "-std=c89 -O2"),
        ("cc", "-std=c89 -fsanitize=address,undefined -fno-sanitize-recover=all"),
        ("c++", "-x c++ -std=c++98"),
        ("c++", "-x c++ -std=c++98 -O2"),
    ];
    let strict = |(compiler, flags): (&str, &str)| {
        (compiler.to_string(), format!("{flags} -Wall -Wextra -pedantic -Werror"))
    };
    let count = if env::var_os("OLD_RUSTC").is_some() { all.len() } else { 1 };
    build(&format!("{options} --submit c"), "main.c", &all.map(strict)[..count])
}

/// Every case up to `largest`, with both kinds of line end.
fn check_range(built: &Path, largest: u32) {
    let cases: Vec<String> = match SUBJECT.pairs {
        true => (1..=largest).flat_map(|n| (1..=n).map(move |k| format!("{n} {k}"))).collect(),
        false => (0..=largest).map(|n| n.to_string()).collect(),
    };
    let text = announce(cases.len()) + &cases.join("\n");
    let wanted = printed(feed(&*text));
    assert_eq!(wanted.lines().count(), cases.len());
    for form in [format!("{text}\n"), format!("{text}\n").replace('\n', "\r\n"), text] {
        program(built).write_stdin(form).assert().success().stdout(wanted.clone()).stderr("");
    }
}

#[test]
fn the_rust_file_does_what_the_binary_does() {
    let big = [SUBJECT.last_in_u128 + 1, 10_000];
    let (text, wanted) = (format!("\u{feff}{}x", input(&big)), expected(&big));
    for built in build_rust("") {
        check_range(&built, SUBJECT.judge_limit);
        bad_input(program(built).write_stdin(&*text).assert(), &wanted, "found \"x\"");
    }
}

#[test]
fn the_rust_file_starts_with_the_problems_own_source() {
    let own = std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/answer.rs"))
        .unwrap();
    let file = printed(with("--submit=rust"));
    assert!(file.starts_with(&format!("mod answer {{\n{}", own.replace('\r', ""))));
    for unneeded in ["--help", "html", "allow(", "mod fast", "Unread"] {
        assert!(!file.contains(unneeded), "{unneeded}");
    }
}

#[cfg(unix)]
#[test]
fn the_c_file_answers_its_table_and_refuses_the_rest() {
    let mut faults =
        vec!["65 1", "-1 1", "x", "1x 1", "1.5 1", "+ 1", "1+1 1", "1\0 1", "4294967297 1"];
    let long = ["9".repeat(31) + " 1", "0".repeat(100) + "1 1"];
    faults.extend(long.iter().map(String::as_str));
    faults.extend(SUBJECT.counted.then_some(""));
    faults.extend(["3", "3 0", "3 4", "0 0"].iter().filter(|_| SUBJECT.pairs));
    for built in build_c("") {
        check_range(&built, 64);
        for fault in &faults {
            let text = format!("{}{}\n{fault}", announce(2), case(3));
            bad_input(program(&built).write_stdin(text).assert(), &expected(&[3]), NAME);
        }
    }
}

#[test]
fn wrong_use_of_submit() {
    wrong_use(with("--submit java"), "rust or c, found \"java\"");
    wrong_use(with("--submit"), "--submit rust|c");
    wrong_use(with("--submit c --submit rust"), "given twice");
    wrong_use(with("--submit c 3"), "reads no input");
}
