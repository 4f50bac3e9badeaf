//! UVa 10254, The Priest Mathematician: Hanoi on four pegs. 0 <= n <= 10000.
//!
//! F(n) = min over m of 2F(n-m) + 2^m - 1. One more disk costs either twice an
//! earlier step of F or the next power of 2, whichever is less. So F grows by
//! 1, 2, 2, 4, 4, 4, 8, ...: run t is t steps of 2^(t-1).
//! Traps: F(10000) has 45 digits, too many even for a u128, and n may be 0.

use std::io::{self, Read};

const MOST: usize = 10_000;
const BASE: u128 = 10u128.pow(38);

/// The number high * BASE + low.
#[derive(Clone, Copy)]
struct Wide {
    high: u128,
    low: u128,
}

fn add(a: Wide, b: Wide) -> Wide {
    let low = a.low + b.low;
    Wide { high: a.high + b.high + low / BASE, low: low % BASE }
}

fn main() {
    let mut fewest = vec![Wide { high: 0, low: 0 }];
    let mut step = Wide { high: 0, low: 1 };
    let mut run = 1;
    while fewest.len() <= MOST {
        for _ in 0..run {
            fewest.push(add(fewest[fewest.len() - 1], step));
        }
        step = add(step, step);
        run += 1;
    }
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    for word in input.split_whitespace() {
        let n: usize = word.parse().expect("n is a whole number");
        match fewest[n] {
            Wide { high: 0, low } => println!("{low}"),
            Wide { high, low } => println!("{high}{low:038}"),
        }
    }
}
