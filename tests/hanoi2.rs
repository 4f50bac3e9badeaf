mod each;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::{Count, Digits};
use support::judge::{Frame, Judge};
use support::rules::Tower;
use support::run::*;
use support::slip::Slip;

const SUBJECT: Subject = Subject {
    counted: false,
    pairs: false,
    judges: &[
        Judge::plain("hdu1207", "HDU 1207", 1..=64, Frame::Bare, ("1\n3\n12\n", "1\n5\n81\n")),
        Judge {
            most_lines: 70,
            cases_a_run: 10_001,
            ..Judge::plain(
                "uva10254",
                "UVa 10254",
                0..=10_000,
                Frame::Bare,
                ("1\n2\n28\n64\n", "1\n3\n769\n18433\n"),
            )
        },
    ],
    slips: &[
        Slip::new("hdu1207", "shift", "64", "64-bit overflow"),
        Slip::new("uva10254", "u128", "7389", "128-bit overflow. It needs big integers"),
        Slip::new("uva10254", "silent", "0", ""),
    ],
    last_in_u128: 7388,
    last_page: 103,
    pegs: 4,
    extras: &[],
};

/// Adds one step per disk: 2^i is the step i + 1 times.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    let powers = successors(Some(N::of(1)), |power| Some(power.twice()));
    let mut steps = powers.enumerate().flat_map(|(i, power)| std::iter::repeat_n(power, i + 1));
    successors(Some(N::of(0)), move |moves| Some(moves.plus(&steps.next()?)))
}

#[test]
fn answers_are_the_minimum_over_every_split() {
    // `classic[m]` is 2^m - 1. More than 200 disks on three pegs cost more than any F(n) here.
    let classic = successors(Some(Digits::of(0)), |moves| Some(moves.twice().plus(&Digits::of(1))));
    let classic: Vec<Digits> = classic.take(201).collect();
    let mut fewest = vec![Digits::of(0)];
    for n in 1..=10_000 {
        let splits = (1..=n.min(200)).map(|rest| fewest[n - rest].twice().plus(&classic[rest]));
        fewest.push(splits.min_by_key(Digits::rank).unwrap());
        assert!(fewest[n].rank() < classic[200].rank());
    }
    let wanted: String = fewest.iter().map(|moves| moves.to_string() + "\n").collect();
    compare(&printed(feed(input(&(0..=10_000).collect::<Vec<_>>()))), &wanted).unwrap();
}

#[test]
fn sixty_four_disks_overflow_nothing() {
    with("64").success().stdout("18433\n");
}

#[test]
fn answers_and_move_lists_match_a_search_over_the_rules() {
    support::towers::check_tower(Tower::FourPegs, 7, (8..=70).chain([128]));
}

#[test]
#[ignore = "searches 65,536 positions"]
fn so_do_those_of_eight_disks() {
    support::towers::check_tower(Tower::FourPegs, 8, 0..0);
}
