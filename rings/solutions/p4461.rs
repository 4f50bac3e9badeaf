//! Luogu P4461, the nine linked rings: the moves that take n rings off.
//! T <= 10, then T times n. 1 <= n <= 100000.
//!
//! Take off n - 2 rings, drop ring n, put the n - 2 back, and take off n - 1:
//! f(n) = f(n-1) + 2f(n-2) + 1, which is 2^(n+1) / 3 rounded down.
//! Trap: f(100000) has 30103 digits, so the recurrence is slow. Square instead.

use std::io::{self, Read};

/// In this base, a whole column of products fits a u128 before any carry.
const BASE: u128 = 10u128.pow(17);

/// The limbs of 2^exponent, lowest first.
fn power_of_two(exponent: u32) -> Vec<u128> {
    if exponent == 0 {
        return vec![1];
    }
    let half = power_of_two(exponent / 2);
    let mut limbs = vec![0; 2 * half.len() - 1];
    for (i, a) in half.iter().enumerate() {
        for (column, b) in limbs[i..].iter_mut().zip(&half) {
            *column += a * b;
        }
    }
    let mut carry = 0;
    for limb in &mut limbs {
        carry += *limb << (exponent % 2);
        *limb = carry % BASE;
        carry /= BASE;
    }
    while carry > 0 {
        limbs.push(carry % BASE);
        carry /= BASE;
    }
    limbs
}

fn third_in_decimal(limbs: &[u128]) -> String {
    let mut digits = String::new();
    let mut rest = 0;
    for limb in limbs.iter().rev() {
        let part = rest * BASE + limb;
        digits += &format!("{:017}", part / 3);
        rest = part % 3;
    }
    digits.trim_start_matches('0').to_string()
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut numbers = input.split_whitespace().map(|word| word.parse::<u32>().expect("a number"));
    let cases = numbers.next().unwrap_or(0);
    for n in numbers.take(cases as usize) {
        println!("{}", third_in_decimal(&power_of_two(n + 1)));
    }
}
