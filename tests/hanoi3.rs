pub mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::referee::{self, Foul::*};
use support::rules::Tower;
use support::run::*;

const SUBJECT: Subject =
    Subject { counted: false, pairs: false, judge_limit: 35, last_in_u128: 80, last_page: 11 };

/// F(n) = 3F(n-1) + 2.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    successors(Some(N::of(0)), |moves| Some(moves.twice().plus(moves).plus(&N::of(2))))
}

#[test]
fn the_case_that_floating_point_gets_wrong() {
    with("35").success().stdout("50031545098999706\n");
}

#[test]
fn answers_and_move_lists_match_a_search_over_the_rules() {
    referee::check_tower(Tower::Neighbours, 9, 10..=11);
}

#[test]
fn the_move_format() {
    with("--moves 1").success().stdout("no.1: disk 1 A -> B\nno.2: disk 1 B -> C\n");
}

#[test]
fn the_referee_rejects_what_the_rules_forbid() {
    let verdict = |rules, disks, moves: &[&str]| {
        let lines = moves.iter().zip(1..).map(|(text, at)| format!("no.{at}: disk {text}\n"));
        referee::replay_tower(rules, disks, &lines.collect::<String>())
    };
    assert_eq!(verdict(Tower::Classic, 1, &["1 A -> C"]), Ok(1));
    assert_eq!(verdict(Tower::Neighbours, 1, &["1 A -> C"]), Err(Illegal(1)));
    assert_eq!(verdict(Tower::Neighbours, 1, &["1 A -> B"]), Err(Unfinished));
    assert_eq!(verdict(Tower::Classic, 1, &["1 A -> D"]), Err(Illegal(1)));
    assert_eq!(verdict(Tower::Classic, 2, &["2 A -> B"]), Err(Illegal(1)));
    let raise = ["1 A -> B", "2 A -> B", "2 B -> C", "1 B -> C"];
    assert_eq!(verdict(Tower::Neighbours, 2, &raise), Err(Illegal(2)));
    assert_eq!(verdict(Tower::NeighboursLargestOnTop, 2, &raise), Ok(4));
    let cover = ["1 A -> B", "1 B -> C", "2 A -> B", "3 A -> B", "1 C -> B"];
    assert_eq!(verdict(Tower::NeighboursLargestOnTop, 3, &cover), Err(Illegal(5)));
}
