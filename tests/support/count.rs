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
        for (at, digit) in digits.iter_mut().enumerate() {
            *digit += short.0.get(at).unwrap_or(&0) + carry;
            carry = u64::from(*digit >= BASE);
            *digit -= carry * BASE;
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
#[derive(Clone)]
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
        let mut sum = Fingerprint { dropped: self.dropped.max(other.dropped), ..Self::of(0) };
        for (at, prime) in PRIMES.iter().enumerate() {
            let both = self.remainders[at] + other.remainders[at];
            sum.remainders[at] = both.min(both.wrapping_sub(*prime));
        }
        for part in [self, other] {
            let behind = (sum.dropped - part.dropped).min(19);
            sum.leading += (0..behind).fold(part.leading, |leading, _| leading / 10);
        }
        if sum.leading >= 10u64.pow(18) {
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
        let remainder = |prime| {
            decimal
                .chars()
                .fold(0, |rest, c| (rest * 10 + u64::from(c.to_digit(10).unwrap())) % prime)
        };
        assert_eq!(PRIMES.map(remainder), self.remainders);
    }
}
