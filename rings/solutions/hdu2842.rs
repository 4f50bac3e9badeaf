//! HDU 2842, Chinese Rings: the moves that take n rings off, modulo 200907.
//! n until a 0. 1 <= n <= 10^9.
//!
//! Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
//! f(n) = f(n-1) + 2f(n-2) + 1, which is 2^(n+1) / 3 rounded down.
//! Trap: 200907 is a multiple of 3, so 3 has no inverse. Work modulo 3 * 200907,
//! which keeps both the quotient and the remainder, and divide last.

use std::io::{self, Read};

const MODULUS: u128 = 3 * 200_907;

fn power_of_two(exponent: u32) -> u128 {
    if exponent == 0 {
        return 1;
    }
    let half = power_of_two(exponent / 2);
    ((half * half) << (exponent % 2)) % MODULUS
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let numbers = input.split_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    for n in numbers.take_while(|&n| n != 0) {
        println!("{}", power_of_two(n + 1) / 3);
    }
}
