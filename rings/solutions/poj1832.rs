//! POJ 1832, the linked rings: the moves between two states. T, then T times n
//! and two states of n digits, with ring 1 last and 1 for "on". 0 <= n <= 127.
//!
//! No state allows more than two moves, so all lie on one path, and a state is
//! the Gray code of its place on it. The answer is the difference of the places.
//! Traps: it needs up to 127 bits, and the judge's data has a case with n = 0.

use std::io::{self, Read};

/// Each bit of the place, highest first, is the bit before it XOR that ring.
fn place(rings: impl Iterator<Item = u32>) -> u128 {
    rings.fold(0, |place, on| (place << 1) | ((place & 1) ^ u128::from(on)))
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    for _ in 0..numbers.next().unwrap_or(0) {
        let n = match numbers.next() {
            Some(n) => n as usize,
            None => return,
        };
        let from = place(numbers.by_ref().take(n));
        let to = place(numbers.by_ref().take(n));
        println!("{}", from.max(to) - from.min(to));
    }
}
