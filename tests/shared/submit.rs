//! The general files, compiled as a judge would and run against the binary.

use crate::SUBJECT;
use crate::support::compile::{self, Built};
use crate::support::run::*;

fn general_file(options: &str, language: &str) -> String {
    let text = printed(with(&format!("{options} --submit {language}")));
    let with_crlf = text.len() + text.lines().count();
    assert!(text.is_ascii() && with_crlf <= 32 * 1024, "{with_crlf} bytes");
    text
}

pub fn build_rust(options: &str) -> Vec<Built> {
    compile::build_rust(&format!("general{options}"), &general_file(options, "rust"))
}

pub fn build_c(options: &str) -> Vec<Built> {
    let (label, text) = (format!("general{options}"), general_file(options, "c"));
    compile::build_c(&label, &text, "-std=c89 -pedantic", "-std=c++98 -pedantic")
}

/// Every case up to `largest`, with both kinds of line end, and with blanks or nothing after the last.
fn check_range(built: &Built, largest: u32) {
    let cases: Vec<String> = match SUBJECT.pairs {
        true => (1..=largest).flat_map(|n| (1..=n).map(move |k| format!("{n} {k}"))).collect(),
        false => (0..=largest).map(|n| n.to_string()).collect(),
    };
    let text = announce(cases.len()) + &cases.join("\n");
    let wanted = printed(feed(&*text));
    assert_eq!(wanted.lines().count(), cases.len());
    for form in [format!("{text}\n\n"), format!("{text}\n").replace('\n', "\r\n"), text] {
        built.feed(form).success().stdout(wanted.clone()).stderr("");
    }
}

#[test]
fn the_rust_file_does_what_the_binary_does() {
    let big = [SUBJECT.last_in_u128 + 1, 10_000];
    let (text, wanted) = (format!("\u{feff}{}x", input(&big)), expected(&big));
    for built in build_rust("") {
        check_range(&built, 64);
        bad_input(built.feed(&*text), &wanted, "found \"x\"");
        super::pasted::check_forms(|text| built.feed(text));
    }
}

#[test]
fn the_rust_file_starts_with_the_problems_own_source() {
    let own = std::fs::read_to_string(in_repository(NAME).join("src/answer.rs")).unwrap();
    let file = printed(with("--submit=rust"));
    assert!(file.starts_with(&format!("mod answer {{\n{}", own.replace('\r', ""))));
    for unneeded in ["--help", "html", "allow(", "mod fast", "Unread"] {
        assert!(!file.contains(unneeded), "{unneeded}");
    }
}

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
            bad_input(built.feed(text), &expected(&[3]), NAME);
        }
    }
}

#[test]
fn a_language_has_several_names() {
    for (language, names) in [("c", ["C", "cpp", "C++"]), ("rust", ["Rust", "rs", "RS"])] {
        for name in names {
            assert_eq!(general_file("", name), general_file("", language));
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
