//! HDU 1995, Hanoi V: how often disk k of n moves in the classic puzzle.
//! Reads T and then T times `n k` from standard input, and prints that count for each.
//!
//! The largest disk moves once. Each larger disk makes the tower above it travel
//! twice, off it and back on, so disk k moves 2^(n-k) times.
//!
//! The answer is a `u128` for n - k <= 127. Past that, `Natural` keeps its exact digits.

mod about;
mod judges;
mod moves;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

/// `larger_disks` is n - k.
fn answer(larger_disks: u32) -> Natural {
    Natural::power(2, larger_disks)
}

fn main() -> ExitCode {
    puzzle_core::run(Format::T_THEN_N_K, answer, &about::ABOUT)
}
