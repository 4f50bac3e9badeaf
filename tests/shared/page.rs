//! What can be checked of `--html` without a browser. `tests/browser` plays the pages.

use crate::support::run::*;

#[test]
fn other_than_one_case_prints_no_page() {
    let run = |text: String| binary().arg("--html").write_stdin(text).assert();
    bad_input(run(input(&[])), "", "exactly one case, found none");
    bad_input(run(input(&[1, 2])), "", "exactly one case, found a second");
    bad_input(run(input(&[1]) + "x"), "", "found \"x\"");
    wrong_use(with("--html --moves"), "exclude each other");
}
