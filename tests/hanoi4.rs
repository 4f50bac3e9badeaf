pub mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::referee;
use support::rules::Tower;
use support::run::*;

const SUBJECT: Subject =
    Subject { counted: true, pairs: false, judge_limit: 20, last_in_u128: 81, last_page: 12 };

/// G(n) = 3G(n-1) + 1 moves a tower to a neighbouring peg, and F(n) = 2G(n-1) + 2.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    let halfway = successors(Some(N::of(0)), |g| Some(g.twice().plus(g).plus(&N::of(1))));
    [N::of(0)].into_iter().chain(halfway.map(|g| g.twice().plus(&N::of(2))))
}

#[test]
fn answers_match_a_search_over_the_rules() {
    for disks in 0..=8 {
        let fewest = Tower::NeighboursLargestOnTop.search(disks).len();
        with(&disks.to_string()).success().stdout(format!("{fewest}\n"));
    }
}

#[test]
fn cases_come_in_counted_blocks() {
    shared::counted::check_blocks(&[]);
}

#[test]
fn move_lists_are_legal_and_shortest() {
    referee::check_tower_lists(Tower::NeighboursLargestOnTop, 8, 9..=11);
}
