//! POJ 1090, Chain: the moves that take all rings off from a given state.
//! n, then n digits with ring 1 first and 1 for "on". 1 <= n <= 1000.
//!
//! No state allows more than two moves, so all lie on one path from all-off, and
//! a state is the Gray code of its place on it. Each bit of the place is the XOR
//! of the rings from ring n down to that one.
//! Traps: the answer has up to 302 digits, and the statement's sample passes
//! even with the rings reversed and on and off swapped.

use std::io::{self, Read};

const BASE: u128 = 10u128.pow(38);

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).expect("the input is text");
    let mut words = input.split_whitespace();
    let n: usize = match words.next() {
        Some(word) => word.parse().expect("n is a whole number"),
        None => return,
    };
    let on: Vec<bool> = words.take(n).map(|word| word == "1").collect();

    // Lowest limb first.
    let mut limbs = vec![0u128];
    let mut bit = false;
    for &ring in on.iter().rev() {
        bit ^= ring;
        let mut carry = u128::from(bit);
        for limb in &mut limbs {
            carry += 2 * *limb;
            *limb = carry % BASE;
            carry /= BASE;
        }
        if carry > 0 {
            limbs.push(carry);
        }
    }
    print!("{}", limbs[limbs.len() - 1]);
    for limb in limbs.iter().rev().skip(1) {
        print!("{limb:038}");
    }
    println!();
}
