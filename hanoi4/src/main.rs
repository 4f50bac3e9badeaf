//! HDU 2077, Hanoi IV: moves between neighbouring pegs, and the largest disk may lie on top.
//! Reads T and then T times n from standard input, and prints the fewest moves for each.
//!
//! The other n - 1 disks cross the board once, in 3^(n-1) - 1 moves. Halfway they
//! all stand on B, and the largest disk steps over them in two: F(n) = 3^(n-1) + 1.
//!
//! The answer is a `u128` for n <= 81. Past that, `Natural` keeps its exact digits.

mod about;
mod judges;
mod moves;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

fn answer(n: u32) -> Natural {
    match n {
        0 => Natural::from(0),
        _ => Natural::power(3, n - 1).plus(1),
    }
}

fn main() -> ExitCode {
    puzzle_core::run(Format::T_THEN_N, answer, &about::ABOUT)
}
