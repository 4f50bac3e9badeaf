//! HDU 2064, Hanoi III: a disk may only move to a neighbouring peg.
//!
//! The largest disk needs two moves, A -> B -> C. All the others must be on C for
//! the first, on A for the second, and on C in the end: three crossings. So
//! F(n) = 3F(n-1) + 2 with F(0) = 0, which is F(n) = 3^n - 1.
//!
//! Fits `u128` for n <= 80.

use super::Natural;

pub fn answer(n: u32) -> Natural {
    Natural::power(3, n).plus(-1)
}
