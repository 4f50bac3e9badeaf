//! HDU 2077, Hanoi IV: moves go between neighbouring pegs, and the largest disk
//! may lie on top of the others. T, then T times n. 1 <= n <= 20.
//!
//! The other n - 1 disks cross the board once, in 3^(n-1) - 1 moves. Halfway they
//! all stand on the middle peg, and the largest steps over them in two moves:
//! F(n) = 3^(n-1) + 1.
//! Trap: the first number is T, not a case.

use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    while let Some(cases) = numbers.next() {
        for n in numbers.by_ref().take(cases as usize) {
            println!("{}", 3u128.pow(n - 1) + 1);
        }
    }
}
