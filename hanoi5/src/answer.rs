//! HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
//!
//! The largest disk moves once. Each larger disk makes the tower above it travel
//! twice, off it and back on, so disk k moves 2^(n-k) times.
//!
//! Fits `u128` for n - k <= 127.

/// `larger_disks` is n - k.
pub fn answer(larger_disks: u32) -> Option<u128> {
    2u128.checked_pow(larger_disks)
}
