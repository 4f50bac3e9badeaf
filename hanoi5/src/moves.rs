//! The classic moves, with those of disk k picked out where a k is given.

use puzzle_core::tower::{Peg, Tower, classic, classic_move};
use puzzle_core::{Moves, Setup};

const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

pub fn shortest(Setup { n, k, .. }: Setup) -> Box<dyn Moves> {
    let tower = Tower::new(n, Peg::C, classic(n, PEGS));
    if k == 0 {
        return Box::new(tower);
    }
    // Disk k moves at the odd multiples of 2^(k-1), so the moves between are never made.
    let numbers = (0..1u128 << (n - k)).map(move |turn| (2 * turn + 1) << (k - 1));
    let own_moves = numbers.map(move |number| (number, classic_move(n, PEGS, number)));
    Box::new(tower.watching(k, own_moves))
}
