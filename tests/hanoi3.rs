mod check;
mod each;
mod out_forms;
mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::judge::{Frame, Judge};
use support::rules::Tower;
use support::run::*;

const SUBJECT: Subject = Subject {
    counted: false,
    pairs: false,
    judges: &[Judge::plain(
        "hdu2064",
        "HDU 2064",
        1..=35,
        Frame::Bare,
        ("1\n3\n12\n", "2\n26\n531440\n"),
    )],
    slips: check::commands::SLIPS,
    last_in_u128: 80,
    last_page: 11,
    pegs: 3,
    extras: &[],
};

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
    support::towers::check_tower(Tower::Neighbours, 9, 10..=11);
}

#[test]
fn the_move_format() {
    with("--moves 1").success().stdout("no.1: disk 1 A -> B\nno.2: disk 1 B -> C\n");
}

#[test]
fn answers_stay_right_when_there_are_too_many_to_keep() {
    let sizes = Vec::from_iter((0..9000).chain((0..9000).rev()));
    let wanted = expected(&sizes);
    assert!(wanted.len() / 2 > 16 << 20);
    compare(&printed(feed(input(&sizes))), &wanted).unwrap();
    if cfg!(target_os = "linux") {
        let mut with_no_room = program("sh");
        with_no_room.args(["-c", "ulimit -v 8000; exec \"$0\"", PATH]).write_stdin(input(&sizes));
        compare(&printed(with_no_room.assert()), &wanted).unwrap();
    }
}

#[test]
#[ignore = "waits for timeouts"]
fn slow_programs_get_their_reports() {
    each::programs::check("programs-slow", |version| version.is_slow());
}
