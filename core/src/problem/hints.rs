//! What `--check` says that is particular to one judge's problem.

use crate::answer::natural::Natural;
use crate::words::Phrase;

pub struct Hints {
    pub wrong_formulas: &'static [WrongFormula],
    /// How to avoid an overflow, where a wider type is not the way.
    pub overflow: Option<Phrase>,
    /// How to compute the answer. Said of a program that is too slow, or that misses the modulus.
    pub method: Option<Phrase>,
    /// Why `n = 0` is tried. It then comes last, and this is said if it fails.
    pub at_zero: Option<Phrase>,
    /// Which `--judge` may have been meant, where none was given and the form does not fit.
    pub other_judge: Option<Phrase>,
}

impl Hints {
    pub const NONE: Hints = Hints {
        wrong_formulas: &[],
        overflow: None,
        method: None,
        at_zero: None,
        other_judge: None,
    };
}

/// A formula that is often taken for the right one. It is named if a program's answers fit.
pub struct WrongFormula {
    /// Where a case has no `k`, that is 0.
    pub answer: fn(n: u32, k: u32, digits: &[bool]) -> Natural,
    /// What is wrong with it.
    pub text: Phrase,
}
