//! Exact whole numbers: `u128` for as long as they fit.

pub mod decimal;
pub mod ntt;

use decimal::Decimal;
use std::fmt;

/// A whole number with just the arithmetic that the formulas need.
///
/// ```
/// use puzzle_core::Natural;
///
/// let past_u128 = Natural::power(10, 40).times(6).divided_by(3).plus(-1);
/// assert_eq!(past_u128.to_string(), format!("1{}", "9".repeat(40)));
/// ```
pub struct Natural(Storage);

enum Storage {
    Small(u128),
    Large(Decimal),
}

impl Natural {
    /// Panics if `base` is over 10, or the result has over five million digits or so.
    pub fn power(base: u32, exponent: u32) -> Self {
        match u128::from(base).checked_pow(exponent) {
            Some(value) => Natural::from(value),
            None => {
                let mut value = Natural::power(base, exponent / 2).into_decimal();
                value.square_times(base.pow(exponent % 2));
                Natural(Storage::Large(value))
            }
        }
    }

    pub fn times(self, factor: u32) -> Self {
        self.apply(|small| small.checked_mul(factor.into()), |large| large.multiply(factor))
    }

    /// Panics if the sum is negative.
    pub fn plus(self, term: i32) -> Self {
        let size = u128::from(term.unsigned_abs());
        let add = if term < 0 { u128::checked_sub } else { u128::checked_add };
        self.apply(|small| add(small, size), |large| large.add(term.into()))
    }

    /// Rounds down. Panics if `divisor` is 0.
    pub fn divided_by(self, divisor: u32) -> Self {
        self.apply(|small| Some(small / u128::from(divisor)), |large| large.divide(divisor))
    }

    fn apply(self, small: impl Fn(u128) -> Option<u128>, large: impl Fn(&mut Decimal)) -> Self {
        if let Storage::Small(value) = self.0 {
            if let Some(result) = small(value) {
                return Natural::from(result);
            }
        }
        let mut value = self.into_decimal();
        large(&mut value);
        Natural(Storage::Large(value))
    }

    fn into_decimal(self) -> Decimal {
        match self.0 {
            Storage::Small(value) => Decimal::new(value),
            Storage::Large(value) => value,
        }
    }
}

impl From<u128> for Natural {
    fn from(value: u128) -> Self {
        Natural(Storage::Small(value))
    }
}

impl fmt::Display for Natural {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match &self.0 {
            Storage::Small(value) => value.fmt(out),
            Storage::Large(value) => value.fmt(out),
        }
    }
}
