//! A problem in the exact form in which one judge asks it.

use super::site::Site;
use crate::answer::case::{Answer, Case, Format};
use crate::answer::natural::Natural;
use crate::words::Words;
use std::ops::RangeInclusive;

#[derive(Clone, Copy)]
pub(crate) enum OwnAnswer {
    FromN(Answer),
    /// Also from the digits that follow `n`, with `true` for 1.
    FromDigits(fn(u32, &[bool]) -> Natural),
}

/// When `--check` says something that is particular to one judge's problem.
#[derive(Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// A known trap, for a wrong answer that shows no cause.
    Trap,
    /// A trap that first shows at an `n` between these two.
    TrapAt(u32, u32),
    /// The same, in a language whose integers can overflow.
    WidthTrap(u32, u32),
    /// The same, in Python.
    PythonTrap(u32, u32),
    /// How to avoid an overflow, where a wider type is not the way.
    Overflow,
    /// How to be fast enough.
    TooSlow,
    /// Why `n = 0` is tried. It then comes last, and this is said if it fails.
    AtZero,
    /// Which `--judge` may have been meant, where none was given and the form does not fit.
    OtherJudge,
}

/// A formula that is often taken for the right one. `--check` names it if a program's answers fit.
pub struct WrongFormula {
    /// From `n`, `k` and the digits that follow `n`. Where a case has no `k`, that is 0.
    pub answer: fn(u32, u32, &[bool]) -> Natural,
    /// What is wrong with it, in English and in Simplified Chinese.
    pub en: &'static str,
    pub zh: &'static str,
}

/// What `--judge` picks. Unless told otherwise, it has the binary's own format and answers.
///
/// ```
/// use puzzle_core::{Extra, Judge, Natural};
///
/// const COUNT_THE_ONES: Judge = Judge::new("oj1", "OJ 1", 1..=50)
///     .counted()
///     .answered_by(1, |_, digits| Natural::from(digits.iter().filter(|&&one| one).count() as u128))
///     .solved_by("int main(void) { ... }", "fn main() { ... }");
/// let _extras = [Extra::Judges(&[COUNT_THE_ONES])];
/// ```
pub struct Judge {
    pub(crate) id: &'static str,
    pub(crate) name: &'static str,
    pub(crate) limits: RangeInclusive<u32>,
    pub(crate) site: Site,
    hints: &'static [(Hint, &'static str, &'static str)],
    pub(crate) wrong_formulas: &'static [WrongFormula],
    pub(crate) modulus: Option<u32>,
    counted: bool,
    pub(crate) ends_at_zero: bool,
    pub(crate) cases_a_run: usize,
    pub(crate) rows: u32,
    pub(crate) own_answer: Option<OwnAnswer>,
    pub(crate) c: &'static str,
    pub(crate) rust: &'static str,
}

impl Judge {
    /// `id` is in lower case, `name` is for people, and `limits` are those of `n`.
    pub const fn new(id: &'static str, name: &'static str, limits: RangeInclusive<u32>) -> Self {
        Judge {
            id,
            name,
            limits,
            site: Site::UVA,
            hints: &[],
            wrong_formulas: &[],
            modulus: None,
            counted: false,
            ends_at_zero: false,
            cases_a_run: usize::MAX,
            rows: 0,
            own_answer: None,
            c: "",
            rust: "",
        }
    }

    /// The short solutions that `--submit` prints.
    pub const fn solved_by(self, c: &'static str, rust: &'static str) -> Self {
        Judge { c, rust, ..self }
    }

    pub const fn at(self, site: Site) -> Self {
        Judge { site, ..self }
    }

    /// Each hint's sentences in English, and in Simplified Chinese.
    pub const fn hinting(self, hints: &'static [(Hint, &'static str, &'static str)]) -> Self {
        Judge { hints, ..self }
    }

    pub const fn mistaken_for(self, wrong_formulas: &'static [WrongFormula]) -> Self {
        Judge { wrong_formulas, ..self }
    }

    /// Its answers are remainders, which `--check` then knows.
    pub const fn modulo(self, modulus: u32) -> Self {
        Judge { modulus: Some(modulus), ..self }
    }

    /// The input starts with `T`.
    pub const fn counted(self) -> Self {
        Judge { counted: true, ..self }
    }

    /// A `0` in place of `n` ends the input.
    pub const fn ending_at_zero(self) -> Self {
        Judge { ends_at_zero: true, ..self }
    }

    /// The judge sends at most `cases` in one run. The binary still takes any number.
    pub const fn sending_at_most(self, cases: usize) -> Self {
        Judge { cases_a_run: cases, ..self }
    }

    /// It asks for `answer(n)` in place of the binary's formula.
    pub const fn answered_from_n(self, answer: Answer) -> Self {
        Judge { own_answer: Some(OwnAnswer::FromN(answer)), ..self }
    }

    /// `n` is followed by `rows` times `n` digits 0 or 1, and `answer` gets them all.
    pub const fn answered_by(self, rows: u32, answer: fn(u32, &[bool]) -> Natural) -> Self {
        Judge { rows, own_answer: Some(OwnAnswer::FromDigits(answer)), ..self }
    }

    pub(crate) fn hints(&self, kind: Hint) -> impl Iterator<Item = Words> {
        self.hints_if(move |hint| hint == kind)
    }

    pub(crate) fn hints_if(&self, fits: impl Fn(Hint) -> bool) -> impl Iterator<Item = Words> {
        let fitting = self.hints.iter().filter(move |hint| fits(hint.0));
        fitting.map(|&(_, en, zh)| Words { en: en.into(), zh: zh.into() })
    }

    /// Whether it has the binary's own format and answers.
    pub(crate) fn is_plain(&self) -> bool {
        !self.counted && !self.ends_at_zero && self.own_answer.is_none()
    }

    /// Its answer, given the binary's `own`.
    pub(crate) fn answer(&self, own: Answer, case: Case, bits: &[bool]) -> Natural {
        match self.own_answer {
            Some(OwnAnswer::FromN(answer)) => answer(case.n),
            Some(OwnAnswer::FromDigits(answer)) => answer(case.n, bits),
            None => own(case.size()),
        }
    }

    /// Its format, given the binary's `own`.
    pub(crate) fn format(&self, own: Format) -> Format {
        Format { counted: own.counted || self.counted, ..own }
    }
}
