//! HDU 2064, Hanoi III: a disk may only move to a neighbouring peg. 1 <= n <= 35.
//!
//! The largest disk takes two steps, and the rest cross the whole board before,
//! between and after them: F(n) = 3F(n-1) + 2, which is 3^n - 1.
//! Traps: an i32 overflows at n = 20, and a float drops digits from n = 34 on.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    for word in input.split_whitespace() {
        let n: u32 = word.parse().expect("n is a whole number");
        println!("{}", 3u128.pow(n) - 1);
    }
}
