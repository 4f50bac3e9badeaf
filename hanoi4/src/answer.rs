//! HDU 2077, Hanoi IV: moves between neighbouring pegs, and the largest disk may lie on top.
//!
//! The other n - 1 disks cross the board once, in 3^(n-1) - 1 moves. Halfway they
//! all stand on B, and the largest disk steps over them in two: F(n) = 3^(n-1) + 1.
//!
//! Fits `u128` for n <= 81.

use super::Natural;

pub fn answer(n: u32) -> Natural {
    match n {
        0 => Natural::from(0),
        _ => Natural::power(3, n - 1).plus(1),
    }
}
