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
    let message = if SUBJECT.pegs == 0 { "at most 128" } else { "at most 200000 moves" };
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

#[test]
fn the_page_holds_the_listed_moves() {
    // A tower's page has a letter for each move. A list of disk k's moves is a part of them.
    let letter = |line: &str| {
        let [.., from, _, _, _, _, to] = *line.as_bytes() else { panic!("{line}") };
        b'a' + 4 * (from - b'A') + (to - b'A')
    };
    let page = printed(with(&format!("--html {}", case(6))));
    let list = printed(with(&format!("--moves {}", case(6))));
    if SUBJECT.pegs == 0 {
        assert!(page.contains(&format!(r#""from":"{}","to":"0""#, list.lines().count())));
        return;
    }
    assert!(page.contains(&format!(r#"{{"pegs":{},"#, SUBJECT.pegs)));
    let letters = page.split(r#""moves":""#).nth(1).unwrap().split('"').next().unwrap();
    let mut number = 0;
    for line in list.lines() {
        number = line["no.".len()..line.find(':').unwrap()].parse().unwrap();
        assert_eq!(letters.as_bytes()[number - 1], letter(line), "{line}");
    }
    assert_eq!(letters.len(), number);
}
