//! The Chinese rings: take all n rings off the bar.
//! Reads n from standard input until it ends, and prints the fewest moves for each.
//!
//! Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
//! f(n) = f(n-1) + 2f(n-2) + 1. In binary that is 1010... with n digits, which is
//! 2^(n+1) / 3 rounded down.
//!
//! 2^(n+1) is a `u128` for n <= 126. Past that, `Natural` keeps the exact digits.

mod about;
mod answers;
mod hints;
mod judges;
mod moves;
mod position;
mod table;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

fn answer(n: u32) -> Natural {
    Natural::power(2, n + 1).divided_by(3)
}

fn main() -> ExitCode {
    puzzle_core::run(Format::N_UNTIL_END, answer, &about::ABOUT)
}
