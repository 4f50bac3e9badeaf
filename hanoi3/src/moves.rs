//! One crossing from A to C, by neighbouring pegs.

use puzzle_core::tower::{Peg, Tower, by_neighbours};
use puzzle_core::{Moves, Setup};

pub fn shortest(Setup { n, .. }: Setup) -> Box<dyn Moves> {
    Box::new(Tower::new(n, Peg::C, by_neighbours(n, Peg::A, Peg::C)).with_neighbours_only())
}
