//! Builds the general files as a judge would, and runs them against the binary.

use super::compile::{self, Built};
use super::run::*;
use crate::SUBJECT;

pub fn general_file(options: &str, language: &str) -> String {
    let text = printed(with(&format!("{options} --submit {language}")));
    let with_crlf = text.len() + text.lines().count();
    assert!(text.is_ascii() && with_crlf <= 32 * 1024, "{with_crlf} bytes");
    text
}

pub fn build_rust(options: &str) -> Vec<Built> {
    compile::build_rust(&format!("general{options}"), &general_file(options, "rust"))
}

pub fn build_c(label: &str, options: &str) -> Vec<Built> {
    compile::build_c(
        label,
        &general_file(options, "c"),
        "-std=c89 -pedantic",
        "-std=c++98 -pedantic",
    )
}

/// Every case up to `largest`, with both kinds of line end, and with blanks or nothing after the last.
pub fn check_range(built: &Built, largest: u32) {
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
