//! HDU 1207, Hanoi II: the Tower of Hanoi on four pegs. 1 <= n <= 64.
//!
//! Park some disks using four pegs, move the other m using the three pegs left,
//! and fetch the parked ones back: F(n) = min over m of 2F(n-m) + 2^m - 1.
//! Trap: F(64) is only 18433, but with m = 63 or 64 the sum overflows an i64,
//! and the wrapped value wins the minimum.

use std::io::{self, Read};

fn main() {
    let mut fewest = [0u128; 65];
    for n in 1..=64 {
        let splits = (1..=n).map(|m| 2 * fewest[n - m] + (1 << m) - 1);
        fewest[n] = splits.min().expect("m = 1 is always a split");
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    for word in input.split_whitespace() {
        let n: usize = word.parse().expect("n is a whole number");
        println!("{}", fewest[n]);
    }
}
