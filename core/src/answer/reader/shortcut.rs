//! What the reader offers a faster scanner. The general Rust file has no use for it.

use super::cases::Cases;
use std::ops::RangeInclusive;

/// The input that is at hand right after a case, and what may stand in it.
pub struct Unread<'a> {
    pub bytes: &'a [u8],
    pub pairs: bool,
    /// Those of `n`.
    pub limits: RangeInclusive<u32>,
    /// How many cases may come before the next `T`.
    pub cases_due: u64,
}

/// The start of an [`Unread`] that holds only whole, legal cases, and ends with a digit.
pub struct Scanned {
    pub bytes: usize,
    pub line_ends: usize,
    pub cases: usize,
}

impl Cases<'_> {
    pub fn unread(&self) -> Unread<'_> {
        let text = &self.numbers.text;
        Unread {
            bytes: &text.buffer.as_bytes()[text.start..],
            pairs: self.format.pairs,
            limits: self.limits.clone(),
            cases_due: self.left,
        }
    }

    pub fn pass_over(&mut self, scanned: Scanned) {
        let text = &mut self.numbers.text;
        text.start += scanned.bytes;
        text.line += scanned.line_ends as u64;
        self.numbers.line = text.line;
        self.left -= scanned.cases as u64;
    }
}
