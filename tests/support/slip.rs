//! The wrong solutions in `tests/wrong`, and what `--check` must say of them.

use super::compile::{build, rustc};
use super::run::{binary, in_repository};
use assert_cmd::assert::Assert;
use std::env::consts::EXE_SUFFIX;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

pub struct Slip {
    pub judge: &'static str,
    pub name: &'static str,
    pub verdict: &'static str,
    /// The start of the smallest failing case.
    pub input: &'static str,
    /// The start of the likely cause, or nothing where none may be named.
    pub cause: &'static str,
}

impl Slip {
    pub const fn new(
        judge: &'static str,
        name: &'static str,
        input: &'static str,
        cause: &'static str,
    ) -> Self {
        Slip { judge, name, verdict: "Wrong Answer", input, cause }
    }

    pub const fn giving(self, verdict: &'static str) -> Self {
        Slip { verdict, ..self }
    }
}

pub fn wrong_solutions() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| {
        let text = std::fs::read_to_string(in_repository("tests/wrong/main.rs")).unwrap();
        // All five binaries' tests share one build, which is named after its source.
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&text);
        let shared =
            Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("wrong-{hash:x}{EXE_SUFFIX}"));
        if !shared.exists() {
            let flags = "--edition 2024 -C overflow-checks=off".to_string();
            let built = build(
                &format!("wrong-{}", std::process::id()),
                "main.rs",
                &text,
                &[(rustc(), flags)],
            );
            std::fs::rename(&built[0].path, &shared).unwrap();
        }
        shared
    })
}

pub fn check_slip(judge: &str, slip: &[&str]) -> Assert {
    // A backtrace would push a crash's own message out of the report.
    binary()
        .env_remove("RUST_BACKTRACE")
        .args(["--judge", judge, "--check"])
        .arg(wrong_solutions())
        .args(slip)
        .assert()
}

/// The report of a check that must fail.
#[track_caller]
pub fn rejection(run: Assert) -> String {
    String::from_utf8(run.code(1).stderr("").get_output().stdout.clone()).unwrap()
}
