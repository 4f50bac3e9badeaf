//! The Chinese rings: take all n rings off the bar.
//! Reads n from standard input until it ends, and prints the fewest moves for each.
//!
//! Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
//! f(n) = f(n-1) + 2f(n-2) + 1. In binary that is 1010... with n digits, which is
//! 2^(n+1) / 3 rounded down.
//!
//! The answer is a `u128` for n <= 128. Past that, `Natural` keeps its exact digits.

mod about;
mod hints;
mod judges;
mod moves;
mod position;
mod table;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

/// 1010...10 in binary. Shifting it reaches n = 128, where 2^(n+1) would not fit.
const ALTERNATING: u128 = u128::MAX / 3 * 2;

fn answer(n: u32) -> Natural {
    match n {
        0 => Natural::from(0),
        1..=128 => Natural::from(ALTERNATING >> (128 - n)),
        _ => Natural::power(2, n + 1).divided_by(3),
    }
}

fn main() -> ExitCode {
    puzzle_core::run(Format::N_UNTIL_END, answer, &about::ABOUT)
}
