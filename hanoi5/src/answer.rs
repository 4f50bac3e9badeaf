//! HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
//!
//! The largest disk moves once. Each larger disk makes the tower above it travel
//! twice, off it and back on, so disk k moves 2^(n-k) times.
//!
//! Fits `u128` for n - k <= 127.

use super::Natural;

/// `larger_disks` is n - k.
pub fn answer(larger_disks: u32) -> Natural {
    Natural::power(2, larger_disks)
}
