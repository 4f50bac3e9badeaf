//! One crossing from A to C, by neighbouring pegs.

use puzzle_core::Solution;
use puzzle_core::tower::{Peg, Tower, by_neighbours};

pub fn solution(n: u8, _: u8) -> Box<dyn Solution> {
    Box::new(Tower::new(n, Peg::C, by_neighbours(n, Peg::A, Peg::C)).with_neighbours_only())
}
