//! Numbers to cases, in the problem's format.

use super::fault::Fault;
use super::number::{AtHeading, Numbers, Token};
use super::text::Text;
use crate::answer::case::{Case, Format, LIMIT};
use std::ops::RangeInclusive;

const MOST_CASES: u64 = 1_000_000_000_000_000_000;
const T_DUE: &str = "a whole number for T";
const N_DUE: &str = "a whole number for n";
const K_DUE: &str = "a whole number for k";

/// A `T`, and where it stood.
#[derive(Clone, Copy, Default, PartialEq)]
struct Count {
    cases: u64,
    line: u64,
}

pub struct Cases<'a> {
    pub numbers: Numbers<'a>,
    pub format: Format,
    /// Those of `n`.
    pub limits: RangeInclusive<u32>,
    /// Cases still due in this block.
    pub left: u64,
    block: Count,
    /// The first `T` of this input, which is a case's number if `T` was forgotten.
    first: Count,
    /// Whether the first pair looks as if it had slipped by one number.
    doubts_first: bool,
}

impl<'a> Cases<'a> {
    pub fn new(text: Text<'a>, format: Format, limits: RangeInclusive<u32>) -> Self {
        Cases {
            numbers: Numbers::new(text),
            format,
            limits,
            left: if format.counted { 0 } else { u64::MAX },
            block: Count::default(),
            first: Count::default(),
            doubts_first: false,
        }
    }

    pub fn read(&mut self) -> Result<Option<Case>, Fault> {
        while self.left == 0 {
            self.left = match self.number("T", T_DUE, 0..=MOST_CASES, AtHeading::GoOn)? {
                Some(cases) => cases,
                None => return Ok(None),
            };
            self.block = Count { cases: self.left, line: self.numbers.line };
            if self.first.line <= self.numbers.pasted.input_line() {
                self.first = self.block;
            }
        }
        let limits = u64::from(*self.limits.start())..=u64::from(*self.limits.end());
        let at_heading = if self.format.counted { AtHeading::Stop } else { AtHeading::GoOn };
        let n = match self.number("n", N_DUE, limits, at_heading)? {
            Some(n) => n as u32,
            None if self.format.counted => return Err(self.early_end()),
            None => return Ok(None),
        };
        let k = if self.format.pairs { self.k(n)? } else { 0 };
        self.left -= 1;
        Ok(Some(Case { n, k }))
    }

    /// As `read`, where a 0 in place of `n` closes an input.
    pub fn read_unless_zero(&mut self) -> Result<Option<Case>, Fault> {
        loop {
            let case = self.read()?;
            if case.is_none_or(|case| case.n != 0) {
                return Ok(case);
            }
            if !self.numbers.pasted.find_later_input(&mut self.numbers.text, N_DUE)? {
                return Ok(None);
            }
        }
    }

    fn k(&mut self, n: u32) -> Result<u32, Fault> {
        let n_line = self.numbers.line;
        let token = self.numbers.read(K_DUE, LIMIT.into(), AtHeading::Stop)?;
        if self.block == self.first && self.left == self.first.cases {
            let has_own_line = n_line > self.first.line && n_line == self.numbers.line;
            let is_whole = !matches!(token, Token::End);
            self.doubts_first = u64::from(n) <= self.first.cases && !(has_own_line && is_whole);
        }
        let found = match token {
            Token::Number(k) if (1..=n.into()).contains(&k) => return Ok(k as u32),
            Token::Number(k) => k.to_string(),
            Token::TooLarge(k) => format!("{k} or more"),
            Token::End => "the end of the input".to_string(),
        };
        let hint = if self.doubts_first { self.count_hint() } else { String::new() };
        Err(self.fault(format!("k must be between 1 and n = {n}, found {found}{hint}")))
    }

    #[inline(always)]
    fn number(
        &mut self,
        name: &'static str,
        due: &'static str,
        limits: RangeInclusive<u64>,
        at_heading: AtHeading,
    ) -> Result<Option<u64>, Fault> {
        let (least, most) = limits.into_inner();
        let bound = match self.numbers.read(due, most, at_heading)? {
            Token::Number(value) if value >= least => return Ok(Some(value)),
            Token::End => return Ok(None),
            Token::Number(value) => format!("at least {least}, found {value}"),
            Token::TooLarge(value) => format!("at most {most}, found {value} or more"),
        };
        Err(self.fault(format!("{name} must be {bound}")))
    }

    fn early_end(&self) -> Fault {
        let Count { cases, line } = self.block;
        let (done, hint) = (cases - self.left, self.count_hint());
        self.fault(format!(
            "the input ends after {done} of the {cases} cases that line {line} announces{hint}"
        ))
    }

    pub fn count_hint(&self) -> String {
        let count = self.first.cases;
        format!("; {count} was read as T, so if T is missing, put the number of cases before it")
    }

    /// A fault at the last number read.
    pub fn fault(&self, what: String) -> Fault {
        Fault::Input(self.numbers.line, what)
    }
}
