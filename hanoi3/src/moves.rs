//! One crossing from A to C, by neighbouring pegs.

use puzzle_core::tower::{Peg, Tower, by_neighbours};
use puzzle_core::{Setup, Solution};

pub fn solution(Setup { n, .. }: Setup) -> Box<dyn Solution> {
    Box::new(Tower::new(n, Peg::C, by_neighbours(n, Peg::A, Peg::C)).with_neighbours_only())
}
