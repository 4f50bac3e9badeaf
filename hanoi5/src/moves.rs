//! The classic solution, with disk k's moves picked out.

use puzzle_core::Solution;
use puzzle_core::tower::{Peg, Tower, classic, classic_move};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

pub fn solution(n: u8, k: u8) -> Box<dyn Solution> {
    // Disk k moves at the odd multiples of 2^(k-1), so the moves between are never made.
    let numbers = (0..1u128 << (n - k)).map(move |turn| (2 * turn + 1) << (k - 1));
    let own_moves = numbers.map(move |number| (number, classic_move(n, PEGS, number)));
    Box::new(Tower::new(n, Peg::C, classic(n, PEGS)).watching(k, own_moves))
}

pub fn whole_solution(n: u8, _: u8) -> Box<dyn Solution> {
    Box::new(Tower::new(n, Peg::C, classic(n, PEGS)))
}
