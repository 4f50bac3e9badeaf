//! HDU 1995, Hanoi V: how often disk k of n moves in the classic solution.
//! T, then T times n k. 1 <= k <= n <= 60.
//!
//! The largest disk moves once. Each larger disk makes the tower above it travel
//! twice, off it and back on, so disk k moves 2^(n-k) times.
//! Trap: a bare 1 << (n - k) is an i32, and overflows at 2^31.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    while let Some(cases) = numbers.next() {
        for _ in 0..cases {
            match (numbers.next(), numbers.next()) {
                (Some(n), Some(k)) => println!("{}", 1u128 << (n - k)),
                _ => return,
            }
        }
    }
}
