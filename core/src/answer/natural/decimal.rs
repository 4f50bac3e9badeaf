//! Big numbers in base 10^6, so that printing needs no change of base.

use super::ntt::{self, P};
use std::fmt;

const BASE: i64 = 1_000_000;
/// Up to this many limbs, setting up a transform costs more than it saves.
const MOST_FOR_SCHOOLBOOK: usize = 48;

/// Limbs in 0..BASE, lowest first. There is at least one.
pub struct Decimal(Vec<i64>);

impl Decimal {
    pub fn new(value: u128) -> Self {
        let rest = |&value: &u128| Some(value / BASE as u128).filter(|&rest| rest > 0);
        let parts = std::iter::successors(Some(value), rest);
        Decimal(parts.map(|part| (part % BASE as u128) as i64).collect())
    }

    /// A coefficient of the square sums at most `len` products below BASE^2. While that is
    /// below P, its residue is the coefficient itself. P allows 423,901 limbs, and the most
    /// that n <= 10^7 needs is 397,602, for 3^5000000.
    pub fn square_times(&mut self, factor: u32) {
        assert!(self.0.len() as i64 <= P / BASE / BASE && factor <= 10);
        if self.0.len() <= MOST_FOR_SCHOOLBOOK {
            self.0 = schoolbook_square(&self.0);
        } else {
            ntt::square(&mut self.0);
        }
        self.multiply(factor);
    }

    /// Also carries limbs that are over `BASE`.
    pub fn multiply(&mut self, factor: u32) {
        let mut carry = 0;
        for limb in &mut self.0 {
            let sum = *limb as u64 * u64::from(factor) + carry;
            *limb = (sum % BASE as u64) as i64;
            carry = sum / BASE as u64;
        }
        self.add_at(self.0.len(), carry as i64);
    }

    pub fn add(&mut self, term: i64) {
        self.add_at(0, term);
    }

    fn add_at(&mut self, mut at: usize, mut carry: i64) {
        while carry != 0 {
            if at == self.0.len() {
                assert!(carry > 0);
                self.0.push(0);
            }
            let sum = self.0[at] + carry;
            self.0[at] = sum.rem_euclid(BASE);
            carry = sum.div_euclid(BASE);
            at += 1;
        }
    }

    #[inline]
    pub fn divide(&mut self, divisor: u32) {
        let mut rest = 0;
        for limb in self.0.iter_mut().rev() {
            let part = rest * BASE as u64 + *limb as u64;
            *limb = (part / u64::from(divisor)) as i64;
            rest = part % u64::from(divisor);
        }
    }
}

fn schoolbook_square(limbs: &[i64]) -> Vec<i64> {
    let mut sums = vec![0; 2 * limbs.len() - 1];
    for (at, a) in limbs.iter().enumerate() {
        sums[at..].iter_mut().zip(limbs).for_each(|(sum, b)| *sum += a * b);
    }
    sums
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let top = self.0.iter().rposition(|&limb| limb != 0).unwrap_or(0);
        write!(out, "{}", self.0[top])?;
        let mut text = [0; 6 * 256];
        for limbs in self.0[..top].rchunks(256) {
            for (six, &limb) in text.chunks_exact_mut(6).zip(limbs.iter().rev()) {
                // Three pairs of digits in 16-bit lanes. For x < 100, x / 10 is x * 103 >> 10.
                let limb = limb as u32;
                let pairs = u64::from(limb / 10_000)
                    | (u64::from(limb / 100 % 100) << 16)
                    | (u64::from(limb % 100) << 32);
                let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f;
                let digits = tens | ((pairs - 10 * tens) << 8) | 0x3030_3030_3030;
                six.copy_from_slice(&digits.to_le_bytes()[..6]);
            }
            out.write_str(std::str::from_utf8(&text[..6 * limbs.len()]).map_err(|_| fmt::Error)?)?;
        }
        Ok(())
    }
}
