//! What `--moves` does for every binary. Each binary's own tests replay the lists.

use super::streams::head;
use crate::SUBJECT;
use crate::support::referee::replay_tower;
use crate::support::rules::Tower;
use crate::support::run::*;

/// The answer, and the length of a legal list, are what the search says up to `searched` disks,
/// and what the recurrence says `beyond`.
pub fn check_tower(rules: Tower, searched: u8, beyond: impl Iterator<Item = u8>) {
    let by_search = (0..=searched).map(|disks| (disks, rules.search(disks).len()));
    let by_recurrence =
        beyond.map(|disks| (disks, expected(&[disks.into()]).trim().parse().unwrap()));
    for (disks, fewest) in by_search.chain(by_recurrence) {
        with(&disks.to_string()).success().stdout(format!("{fewest}\n"));
        let list = printed(with(&format!("--moves {disks}")));
        assert_eq!(replay_tower(rules, disks, &list), Ok(fewest), "{disks} disks");
    }
}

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
fn a_list_has_as_many_lines_as_the_answer() {
    for size in 0..=10 {
        assert_eq!(format!("{}\n", list(size).lines().count()), expected(&[size]));
    }
}

#[test]
fn the_largest_list_streams_and_a_larger_one_is_refused() {
    let largest = 128 - u32::from(SUBJECT.pairs);
    let lines = head(&format!("--moves {}", case(largest)), 3);
    assert!(lines.len() == 3 && lines[0].starts_with("no.1: "), "{lines:?}");
    let run = with(&format!("--moves {} {}", case(2), case(largest + 1)));
    bad_input(run, &list(2), "n must be at most 128, found 129");
}

#[test]
fn a_submission_has_no_moves() {
    wrong_use(with("--submit c --moves"), "--moves and --submit exclude each other");
}
