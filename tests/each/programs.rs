//! `--check` on sources. What needs more than Rust and `cc`, or takes long, runs in CI.

use crate::support::programs::{Version, versions};
use crate::support::run::*;
use std::ffi::OsStr;

fn report(version: &Version, lang: &str, cc: &OsStr, command: &[&OsStr]) -> String {
    let options = ["--judge", version.judge, "--lang", lang, "--check"];
    let mut check = binary();
    check.current_dir(env!("CARGO_TARGET_TMPDIR")).env("CC", cc);
    let run = check.args(options).args(command).assert().stderr("");
    let report = String::from_utf8(run.get_output().stdout.clone()).unwrap();
    run.code(i32::from(!report.starts_with("Accepted")));
    report
}

/// There is at least one, so that no test passes by running nothing.
fn picked(is_picked: impl Fn(&Version) -> bool) -> Vec<Version> {
    let picked = Vec::from_iter(versions().into_iter().filter(is_picked));
    assert!(!picked.is_empty(), "{NAME} has no such program in tests/programs");
    picked
}

pub fn check(label: &str, is_picked: impl Fn(&Version) -> bool) {
    for version in picked(is_picked) {
        let report = report(&version, "en", "cc".as_ref(), &[version.save(label).as_ref()]);
        version.assert_matches(&report, true);
    }
}

fn quick_c_versions() -> Vec<Version> {
    picked(|version| version.file.ends_with(".c") && !version.is_slow())
}

/// Only GCC's findings are listed, and `cc` may be another compiler. Like MinGW, it is given no
/// sanitizer.
#[cfg(unix)]
#[test]
fn c_programs_get_their_reports() {
    let cc = scratch("no-sanitizer").join("cc");
    save_script(&cc, "#!/bin/sh\ncase \"$*\" in *-fsanitize*) exit 1;; esac\nexec cc \"$@\"\n");
    for version in &quick_c_versions() {
        let report = report(version, "en", cc.as_ref(), &[version.save("programs-c").as_ref()]);
        version.assert_matches(&report, false);
    }
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn other_programs_get_their_reports() {
    check("programs", |version| ![".c", ".rs"].iter().any(|end| version.file.ends_with(end)));
}

#[test]
#[ignore = "needs GCC and its sanitizer"]
fn c_programs_get_their_findings_and_a_report_in_chinese() {
    for version in &quick_c_versions() {
        let report = report(version, "zh", "cc".as_ref(), &[version.save("programs-zh").as_ref()]);
        for start in &version.lines {
            let (label, rest) = start.split_once(": ").unwrap_or_default();
            let translated = match label {
                "compiler" => format!("编译器：{rest}"),
                "Likely cause" => "可能的原因：".to_string(),
                "Note" => "注意：".to_string(),
                _ => continue,
            };
            assert!(report.contains(&translated), "no {translated} in\n{report}");
        }
        let stays = |line: &&str| {
            ["input:", "expected:", "got:"].iter().any(|label| line.starts_with(label))
        };
        assert!(report.lines().skip(1).all(|line| stays(&line) || !line.is_ascii()), "{report}");
    }
}

#[test]
#[ignore = "needs GCC and g++"]
fn a_wrong_formula_gets_the_sentence_of_each_manual() {
    let manuals = [("en", "Likely cause: ", "wrong-answer.md"), ("zh", "可能的原因：", "zh-CN.md")];
    for version in picked(|version| version.name.starts_with("formula:")) {
        for (lang, label, page) in manuals {
            let report = report(&version, lang, "cc".as_ref(), &[version.save("formula").as_ref()]);
            let sentence = report.lines().find_map(|line| line.strip_prefix(label)).unwrap();
            let page = std::fs::read_to_string(in_repository("docs").join(page)).unwrap();
            assert!(page.contains(&format!("| {sentence} |")), "{report}");
        }
    }
}

/// MinGW under Wine stands in for HDU and POJ.
#[test]
#[ignore = "needs MinGW and Wine"]
fn windows_gives_the_same_verdicts() {
    let is_c_or_cpp = |file: &str| file.ends_with(".c") || file.ends_with(".cpp");
    for version in picked(|version| version.is_for_windows() && is_c_or_cpp(&version.file)) {
        let compiler = match version.file.ends_with(".c") {
            true => "x86_64-w64-mingw32-gcc",
            false => "x86_64-w64-mingw32-g++",
        };
        let source = version.save("programs-wine");
        let built = source.with_extension("exe");
        let mut build = program(compiler);
        build.arg(&source).args(["-O2", "-DONLINE_JUDGE", "-static", "-o"]).arg(&built);
        let standard = version.lines.iter().find_map(|line| line.split_once("built as C"));
        build.args(standard.map(|(_, name)| format!("-std=gnu{name}")));
        let theirs = match build.output().unwrap().status.success() {
            true => report(&version, "en", "cc".as_ref(), &["wine".as_ref(), built.as_ref()]),
            false => "Compile Error on".to_string(),
        };
        // The other tests show that the listed verdict is ours.
        let ours = &version.lines[0];
        assert!(theirs.starts_with(ours), "{}, {}: {theirs}", version.file, version.name);
    }
}
