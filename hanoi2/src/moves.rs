//! The Frame-Stewart moves.

use crate::whole_runs;
use puzzle_core::tower::{Move, Peg, Tower, classic};
use puzzle_core::{Moves, Setup};
use std::iter::{empty, once_with};

pub fn shortest(Setup { n, .. }: Setup) -> Box<dyn Moves> {
    Box::new(Tower::new(n, Peg::D, on_four_pegs(n, [Peg::A, Peg::B, Peg::C, Peg::D])))
}

fn on_four_pegs(disks: u8, [from, park, spare, to]: [Peg; 4]) -> Box<dyn Iterator<Item = Move>> {
    if disks == 0 {
        return Box::new(empty());
    }
    // The best split leaves as many disks to three pegs as there are whole runs.
    let large = whole_runs(disks.into()).0 as u8;
    let parked = disks - large;
    let away = on_four_pegs(parked, [from, spare, to, park]);
    let across = classic(large, [from, spare, to])
        .map(move |step| Move { disk: step.disk + parked, ..step });
    // Built only when reached, or the whole recursion tree would sit in memory.
    let back = once_with(move || on_four_pegs(parked, [park, from, spare, to])).flatten();
    Box::new(away.chain(across).chain(back))
}
