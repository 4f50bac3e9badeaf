//! The Chinese rings: take all n rings off the bar.
//!
//! Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
//! f(n) = f(n-1) + 2f(n-2) + 1. In binary that is 1010... with n digits, which is
//! 2^(n+1) / 3 rounded down.
//!
//! Fits `u128` for n <= 128.

use super::Natural;

/// 1010...10 in binary. Shifting it reaches n = 128, where 2^(n+1) would not fit.
const ALTERNATING: u128 = u128::MAX / 3 * 2;

pub fn answer(n: u32) -> Natural {
    match n {
        0 => Natural::from(0),
        1..=128 => Natural::from(ALTERNATING >> (128 - n)),
        _ => Natural::power(2, n + 1).divided_by(3),
    }
}
