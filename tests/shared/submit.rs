//! The general files, compiled as a judge would and run against the binary.

use crate::SUBJECT;
use crate::support::compile::{self, old_rustc, rustc};
use crate::support::general::*;
use crate::support::run::*;

#[test]
fn the_rust_file_reads_what_the_binary_reads() {
    let big = [SUBJECT.last_in_u128 + 1, 10_000];
    let (text, wanted) = (format!("\u{feff}{}x", input(&big)), expected(&big));
    // Every binary's own tests have the first and the last edition.
    let edition = if SUBJECT.pairs { "--edition 2021" } else { "--edition 2018" };
    let builds = [(old_rustc().unwrap_or(rustc()), edition.to_string())];
    let built = &compile::build("reader", "main.rs", &general_file("", "rust"), &builds)[0];
    bad_input(built.feed(&*text), &wanted, "found \"x\"");
    super::pasted::check_forms(|text| built.feed(text));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cc")]
fn the_c_file_refuses_what_its_table_lacks() {
    let long = ["9".repeat(31) + " 1", "0".repeat(100) + "1 1"];
    let malformed = ["-1 1", "x", "1x 1", "1.5 1", "+ 1", "1+1 1", "1\0 1", &long[1]];
    let mut faults = Vec::from(malformed.map(|fault| (fault, "expected a whole number")));
    faults.extend(["65 1", "4294967297 1", &long[0]].map(|fault| (fault, "n must be at most 64")));
    faults.extend(SUBJECT.counted.then_some(("", "the input ends before its last case")));
    let wrong_ks = ["3", "3 0", "3 4", "0 0"].map(|fault| (fault, "k must be between 1 and n"));
    faults.extend(wrong_ks.iter().filter(|_| SUBJECT.pairs));
    for built in build_c("refusals", "") {
        for (fault, message) in &faults {
            let text = format!("{}{}\n{fault}", announce(2), case(3));
            bad_input(built.feed(text), &expected(&[3]), message);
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
