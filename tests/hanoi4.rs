mod each;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::judge::{Frame, Judge};
use support::rules::Tower;
use support::slip::Slip;

const SUBJECT: Subject = Subject {
    counted: true,
    pairs: false,
    judges: &[Judge {
        repeats_blocks: true,
        ..Judge::plain("hdu2077", "HDU 2077", 1..=20, Frame::Counted, ("2\n1\n10\n", "2\n19684\n"))
    }],
    slips: &[
        Slip::new("hdu2077", "t-as-n", "1", "T read as a case"),
        Slip::new("hdu2077", "hanoi3-for-hanoi4", "2", "The largest disk may lie on top"),
    ],
    last_in_u128: 81,
    last_page: 12,
    pegs: 3,
    extras: &[],
};

/// G(n) = 3G(n-1) + 1 moves a tower to a neighbouring peg, and F(n) = 2G(n-1) + 2.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    let halfway = successors(Some(N::of(0)), |g| Some(g.twice().plus(g).plus(&N::of(1))));
    [N::of(0)].into_iter().chain(halfway.map(|g| g.twice().plus(&N::of(2))))
}

#[test]
fn cases_come_in_counted_blocks() {
    support::counted::check_blocks(&[]);
}

#[test]
fn answers_and_move_lists_match_a_search_over_the_rules() {
    support::towers::check_tower(Tower::NeighboursLargestOnTop, 8, 9..=11);
}
