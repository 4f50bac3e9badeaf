//! What `--moves` does for every binary. Each binary's own tests replay the lists.

use crate::SUBJECT;
use crate::support::run::*;

fn list(size: u32) -> String {
    printed(with(&format!("--moves {}", case(size))))
}

#[test]
fn one_empty_line_parts_cases_even_across_files() {
    let file = scratch("moves").join("a.in");
    std::fs::write(&file, input(&[2, 0])).unwrap();
    let run = binary().arg("--moves").arg(file).arg("-").write_stdin(input(&[3])).assert();
    assert_eq!(printed(run), [2, 0, 3].map(list).join("\n"));
}

#[test]
fn a_list_too_large_is_refused() {
    let largest = 128 - u32::from(SUBJECT.pairs);
    let run = with(&format!("--moves {} {}", case(2), case(largest + 1)));
    bad_input(run, &list(2), "n must be at most 128, found 129");
}

#[test]
fn a_submission_has_no_moves() {
    wrong_use(with("--submit c --moves"), "--moves and --submit exclude each other");
}
