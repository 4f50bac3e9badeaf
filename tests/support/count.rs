//! Two kinds of number that can only be added, for running the plain recurrences.

use std::fmt;

pub trait Count: Clone {
    fn of(digit: u8) -> Self;
    fn plus(&self, other: &Self) -> Self;

    fn twice(&self) -> Self {
        self.plus(self)
    }
}

const BASE: u64 = 10u64.pow(18);

/// Schoolbook digits in base 10^18, lowest first.
#[derive(Clone)]
pub struct Digits(Vec<u64>);

impl Count for Digits {
    fn of(digit: u8) -> Self {
        Digits(vec![digit.into()])
    }

    fn plus(&self, other: &Self) -> Self {
        let (long, short) =
            if self.0.len() < other.0.len() { (other, self) } else { (self, other) };
        let (mut digits, mut carry) = (long.0.clone(), 0);
        // With no iterators, which are slow in an unoptimised build.
        let (sum, short, mut at) = (&mut digits[..], &short.0[..], 0);
        while at < sum.len() {
            sum[at] += carry + if at < short.len() { short[at] } else { 0 };
            carry = (sum[at] >= BASE) as u64;
            sum[at] -= carry * BASE;
            at += 1;
        }
        digits.extend((carry > 0).then_some(carry));
        Digits(digits)
    }
}

impl Digits {
    /// Orders as the numbers do.
    pub fn rank(&self) -> (usize, Vec<u64>) {
        (self.0.len(), self.0.iter().rev().copied().collect())
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (top, rest) = self.0.split_last().unwrap();
        write!(out, "{top}")?;
        rest.iter().rev().try_for_each(|digit| write!(out, "{digit:018}"))
    }
}

const PRIMES: [u64; 4] = [998_244_353, 1_000_000_007, 2_147_483_647, 999_999_999_999_999_989];

/// A huge number's remainders by `PRIMES`, and its size as `leading * 10^dropped`.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    remainders: [u64; 4],
    leading: u64,
    dropped: usize,
}

impl Count for Fingerprint {
    fn of(digit: u8) -> Self {
        Fingerprint { remainders: [digit.into(); 4], leading: digit.into(), dropped: 0 }
    }

    fn plus(&self, other: &Self) -> Self {
        let (large, small) =
            if self.dropped < other.dropped { (other, self) } else { (self, other) };
        let mut sum = *large;
        for (at, &prime) in PRIMES.iter().enumerate() {
            let both = large.remainders[at] + small.remainders[at];
            sum.remainders[at] = both.min(both.wrapping_sub(prime));
        }
        let (mut leading, mut dropped) = (small.leading, small.dropped);
        while dropped < large.dropped && leading > 0 {
            (leading, dropped) = (leading / 10, dropped + 1);
        }
        sum.leading += leading;
        if sum.leading >= BASE {
            (sum.leading, sum.dropped) = (sum.leading / 10, sum.dropped + 1);
        }
        sum
    }
}

impl Fingerprint {
    pub fn assert_matches(&self, decimal: &str) {
        let leading = self.leading.to_string();
        assert_eq!(decimal.len(), leading.len() + self.dropped, "digit count");
        assert_eq!(decimal[..6], leading[..6], "leading digits");
        // Eighteen digits at a time.
        let (first, rest) = decimal.as_bytes().split_at((decimal.len() - 1) % 18 + 1);
        let value = |digits| std::str::from_utf8(digits).unwrap().parse::<u128>().unwrap();
        let parts = Vec::from_iter([first].into_iter().chain(rest.chunks(18)).map(value));
        let remainder = |prime| {
            parts.iter().fold(0, |rest, part| (rest * BASE as u128 + part) % prime as u128) as u64
        };
        assert_eq!(PRIMES.map(remainder), self.remainders);
    }
}
