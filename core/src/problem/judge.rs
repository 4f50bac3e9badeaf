//! A problem in the exact form in which one judge asks it.

use super::{hints::Hints, site::Site};
use crate::answer::case::{Answer, Case, Format};
use crate::answer::natural::Natural;
use std::ops::RangeInclusive;

/// What `--judge` picks.
pub struct Judge {
    /// In lower case.
    pub id: &'static str,
    /// As people write it.
    pub name: &'static str,
    pub site: Site,
    /// Those of `n`.
    pub limits: RangeInclusive<u32>,
    pub variant: Variant,
    pub hints: Hints,
    /// The short solutions that `--submit` prints.
    pub c: &'static str,
    pub rust: &'static str,
}

/// How a judge's input and answers differ from the binary's own.
pub struct Variant {
    /// The input starts with a `T` that the binary's own lacks.
    pub adds_count: bool,
    /// A `0` in place of `n` ends the input.
    pub ends_at_zero: bool,
    /// The most cases that the judge sends in one run. The binary still takes any number.
    pub cases_a_run: usize,
    /// `n` is followed by this many rows of `n` digits 0 or 1.
    pub rows: u32,
    /// Stands in for the binary's formula.
    pub other_answer: Option<OtherAnswer>,
    /// The answers are remainders, which `--check` then knows.
    pub modulus: Option<u32>,
}

/// `digits` are those of all rows, with `true` for 1.
pub type OtherAnswer = fn(n: u32, digits: &[bool]) -> Natural;

impl Variant {
    /// No difference.
    pub const PLAIN: Variant = Variant {
        adds_count: false,
        ends_at_zero: false,
        cases_a_run: usize::MAX,
        rows: 0,
        other_answer: None,
        modulus: None,
    };

    /// Whether the binary reads and answers it with no `--judge`.
    pub(crate) fn is_plain(&self) -> bool {
        !self.adds_count && !self.ends_at_zero && self.other_answer.is_none()
    }
}

impl Judge {
    /// Its answer, given the binary's `formula`.
    pub(crate) fn answer(&self, formula: Answer, case: Case, bits: &[bool]) -> Natural {
        match self.variant.other_answer {
            Some(answer) => answer(case.n, bits),
            None => formula(case.size()),
        }
    }

    /// Its format, given the binary's `usual` one.
    pub(crate) fn format(&self, usual: Format) -> Format {
        Format { counted: usual.counted || self.variant.adds_count, ..usual }
    }
}
