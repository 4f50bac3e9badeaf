//! The smaller disks wait on B while the largest steps over them.

use puzzle_core::tower::Peg::{A, B, C};
use puzzle_core::tower::{Move, Tower, by_neighbours};
use puzzle_core::{Moves, Setup};

pub fn shortest(Setup { n, .. }: Setup) -> Box<dyn Moves> {
    let smaller = n.saturating_sub(1);
    let over = [Move { disk: n, from: A, to: B }, Move { disk: n, from: B, to: C }];
    let over = over.into_iter().filter(move |_| n > 0);
    let moves = by_neighbours(smaller, A, B).chain(over).chain(by_neighbours(smaller, B, C));
    Box::new(Tower::new(n, C, moves).with_neighbours_only().with_largest_on_top())
}
