//! What can be checked of `--html` without a browser. `tests/browser` plays the pages.

use crate::SUBJECT;
use crate::support::run::*;

#[test]
fn a_page_is_whole_ascii_and_self_contained() {
    for size in [0, SUBJECT.last_page] {
        let page = printed(with(&format!("--html {}", case(size))));
        assert!(page.is_ascii() && page.starts_with("<!DOCTYPE html>"));
        assert!(page.trim_end().ends_with("</html>"));
        for unwanted in ["://", "src=", "url(", "{title}", "{rule}", "{data}", "/* s"] {
            assert!(!page.contains(unwanted), "{unwanted}");
        }
        binary().arg("--html").write_stdin(input(&[size])).assert().success().stdout(page);
    }
}

#[test]
fn a_case_too_large_prints_no_page() {
    let message = if NAME == "rings" { "at most 128" } else { "at most 200000 moves" };
    bad_input(with(&format!("--html {}", case(SUBJECT.last_page + 1))), "", message);
    bad_input(with(&format!("--html {}", case(129))), "", "at most 128");
}

#[test]
fn other_than_one_case_prints_no_page() {
    let run = |text: String| binary().arg("--html").write_stdin(text).assert();
    bad_input(run(input(&[])), "", "exactly one case, found none");
    bad_input(run(input(&[1, 2])), "", "exactly one case, found a second");
    bad_input(run(input(&[1]) + "x"), "", "found \"x\"");
    wrong_use(with("--html --moves"), "exclude each other");
}
