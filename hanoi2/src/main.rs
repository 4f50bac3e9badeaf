//! HDU 1207, Hanoi II: the Tower of Hanoi on four pegs.
//! Reads n from standard input until it ends, and prints the fewest moves for each.
//!
//! Park r disks with four pegs, move the rest with three, and fetch the r back:
//! F(n) = min over r of 2F(r) + 2^(n-r) - 1. From one n to the next, F grows by
//! 1, 2, 2, 4, 4, 4, 8, ...: run t is t steps of 2^(t-1). So t whole runs and
//! s more disks add up to F = (t - 1 + s) * 2^t + 1.
//!
//! The answer is a `u128` for n <= 7388. Past that, `Natural` keeps its exact digits.

mod about;
mod judges;
mod moves;

use puzzle_core::{Format, Natural};
use std::process::ExitCode;

fn answer(n: u32) -> Natural {
    if n == 0 {
        return Natural::from(0);
    }
    let (runs, more) = whole_runs(n);
    Natural::power(2, runs).times(runs - 1 + more).plus(1)
}

/// `(t, s)` such that n = 1 + 2 + ... + t + s and s <= t.
fn whole_runs(n: u32) -> (u32, u32) {
    let (mut runs, mut more) = (0, n);
    while more > runs {
        runs += 1;
        more -= runs;
    }
    (runs, more)
}

fn main() -> ExitCode {
    puzzle_core::run(Format::N_UNTIL_END, answer, &about::ABOUT)
}
