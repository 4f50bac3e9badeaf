//! HDU 2064, Hanoi III: a disk may only move to a neighbouring peg.
//! Reads n from standard input until it ends, and prints the fewest moves for each.
//!
//! The largest disk needs two moves, A -> B -> C. All the others must be on C for
//! the first, on A for the second, and on C in the end: three crossings. So
//! F(n) = 3F(n-1) + 2 with F(0) = 0, which is F(n) = 3^n - 1.
//!
//! The answer is a `u128` for n <= 80. Past that, `Natural` keeps its exact digits.

mod about;
mod judges;
mod moves;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

fn answer(n: u32) -> Natural {
    Natural::power(3, n).plus(-1)
}

fn main() -> ExitCode {
    puzzle_core::run(Format::N_UNTIL_END, answer, &about::ABOUT)
}
