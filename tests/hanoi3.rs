pub mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::rules::Tower;
use support::run::*;

const SUBJECT: Subject =
    Subject { counted: false, pairs: false, judge_limit: 35, last_in_u128: 80 };

/// F(n) = 3F(n-1) + 2.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    successors(Some(N::of(0)), |moves| Some(moves.twice().plus(moves).plus(&N::of(2))))
}

#[test]
fn answers_match_a_search_over_the_rules() {
    for disks in 0..=9 {
        let fewest = Tower::Neighbours.search(disks).len();
        with(&disks.to_string()).success().stdout(format!("{fewest}\n"));
    }
}

#[test]
fn the_case_that_floating_point_gets_wrong() {
    with("35").success().stdout("50031545098999706\n");
}
