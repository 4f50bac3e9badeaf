mod each;
mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::judge::{Frame, Judge};
use support::referee;
use support::rules::Tower;
use support::run::*;
use support::slip::Slip;

const SUBJECT: Subject = Subject {
    counted: true,
    pairs: true,
    judges: &[Judge {
        repeats_blocks: true,
        ..Judge::plain(
            "hdu1995",
            "HDU 1995",
            1..=60,
            Frame::Counted,
            ("2\n60 1\n3 1\n", "576460752303423488\n4\n"),
        )
    }],
    slips: &[
        Slip::new("hdu1995", "int-shift", "32 1", "32-bit overflow"),
        Slip::new("hdu1995", "t-in-pair", "2 1", "T read as a case"),
    ],
    last_in_u128: 127,
    last_page: 16,
    pegs: 3,
    extras: &[],
};

/// Each larger disk doubles the count.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    successors(Some(N::of(1)), |moves| Some(moves.twice()))
}

#[test]
fn answers_match_a_search_over_the_rules() {
    for disks in 1..=8 {
        let moved = Tower::Classic.search(disks);
        for k in 1..=disks {
            let count = moved.iter().filter(|&&disk| disk == k).count();
            with(&format!("{disks} {k}")).success().stdout(format!("{count}\n"));
        }
    }
}

#[test]
fn the_judges_largest_case() {
    with("60 1").success().stdout("576460752303423488\n");
}

#[test]
fn only_the_difference_sets_the_size() {
    with("10000000 10000000 10000000 9999990").success().stdout("1\n1024\n");
}

#[test]
fn k_lies_between_one_and_n() {
    let rest = ["3 4", "3 0", "0 0", "3 99999999999", "3\n"];
    let found = [
        "3, found 4",
        "3, found 0",
        "0, found 0",
        "3, found 99999999 or more",
        "3, found the end of the input",
    ];
    for (rest, found) in rest.iter().zip(found) {
        let message = format!("hanoi5: line 3: k must be between 1 and n = {found}\n");
        bad_input(feed(format!("2\n3 1\n{rest}")), "4\n", &message);
    }
    bad_input(feed("1\n3 k"), "", "expected a whole number for k");
    bad_input(with("3 1 5"), "4\n", "argument 3: k must be");
}

#[test]
fn a_forgotten_count_is_named_wherever_it_would_explain_the_fault() {
    for text in ["60 1\n", "60\n1\n", "60 1\n3 1\n", "60\n1\n3\n1\n"] {
        bad_input(feed(text), "", "; 60 was read as T");
    }
    bad_input(feed("60 9\n3 1\n5 2\n"), "64\n", "; 60 was read as T");
    // The first pair may have been `3 3`, but not `3 4`.
    bad_input(feed("3 3\n4 1\n"), "", "; 3 was read as T");
    bad_input(feed("3 4\n5 1\n"), "", "found 5\n");
    bad_input(feed("60\n3 4\n"), "", "found 4\n");
    bad_input(feed("1 3 4\n"), "", "found 4\n");
    bad_input(feed("Input\n1\n3\nInput\n1\n"), "", "found the end of the input");
}

#[test]
fn cases_come_in_counted_blocks() {
    support::counted::check_blocks(&[]);
}

#[test]
fn the_lists_of_all_disks_merge_into_a_legal_and_shortest_solution() {
    for disks in 1..=8 {
        let mut lines = Vec::new();
        for k in 1..=disks {
            let list = printed(with(&format!("--moves {disks} {k}")));
            assert!(list.lines().all(|line| line.contains(&format!(" disk {k} "))));
            let number = |line: &str| line[3..line.find(':').unwrap()].parse::<u32>().unwrap();
            assert!(list.lines().map(number).is_sorted());
            lines.extend(list.split_inclusive('\n').map(|line| (number(line), line.to_string())));
        }
        lines.sort();
        let merged: String = lines.into_iter().map(|line| line.1).collect();
        let fewest = Tower::Classic.search(disks).len();
        assert_eq!(referee::replay_tower(Tower::Classic, disks, &merged), Ok(fewest));
    }
}

#[test]
fn one_number_gives_the_whole_classic_solution() {
    for disks in 0..=8 {
        let list = printed(with(&format!("--moves {disks}")));
        let fewest = Tower::Classic.search(disks).len();
        assert_eq!(referee::replay_tower(Tower::Classic, disks, &list), Ok(fewest));
    }
    assert_eq!(support::pipes::head("--moves 128", 1), ["no.1: disk 1 A -> B"]);
    assert!(printed(with("--html 3")).contains(r#""disks":3,"watched":0,"#));
    bad_input(with("--moves 129"), "", "n must be at most 128");
    bad_input(with("--html 18"), "", "at most 200000 moves");
    bad_input(with("3"), "", "k must be");
    bad_input(with("--moves 1 1 3"), "no.1: disk 1 A -> C\n", "k must be");
    bad_input(binary().arg("--moves").write_stdin("1\n3\n").assert(), "", "k must be");
}

#[test]
fn a_large_disk_is_listed_without_the_moves_between() {
    with("--moves 3 2").success().stdout("no.2: disk 2 A -> B\nno.6: disk 2 B -> C\n");
    let quarter = 1u128 << 126;
    with("--moves 128 128").success().stdout(format!("no.{}: disk 128 A -> C\n", 2 * quarter));
    let both = format!("no.{quarter}: disk 127 A -> B\nno.{}: disk 127 B -> C\n", 3 * quarter);
    with("--moves 128 127").success().stdout(both);
}

#[test]
fn a_wrong_k_deep_in_a_long_input_is_found() {
    let good = "13 11\n".repeat(5000);
    for k in [0, 4] {
        let message = format!("line 5002: k must be between 1 and n = 3, found {k}\n");
        bad_input(feed(format!("10001\n{good}3 {k}\n{good}")), &"4\n".repeat(5000), &message);
    }
}
