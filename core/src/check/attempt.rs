//! One run of a program, and its verdict.

use super::compare::{Comparison, Verdict};
use std::process::ExitStatus;
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// These judges allow 1 to 3 s.
pub const SLOW: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Success,
    Failure(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Attempt<'a> {
    /// Places in the plan's trials, so a lower number is a smaller case.
    pub run: Vec<usize>,
    pub output: Comparison<'a>,
    pub stderr: String,
    pub ending: Ending,
    pub time: Duration,
    pub verdict: Verdict,
}

impl Ending {
    pub fn verdict(self, output: &Comparison, ignores_trailing_blanks: bool) -> Verdict {
        match self {
            Ending::Success => output.verdict(ignores_trailing_blanks),
            Ending::Failure(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimitExceeded,
            Ending::TooMuchOutput => Verdict::OutputLimitExceeded,
        }
    }
}

impl Attempt<'_> {
    /// 0 for no fault, 1 for one in white space alone, and 2 for any other.
    pub fn gravity(&self) -> u8 {
        match self.verdict {
            Verdict::Accepted => 0,
            Verdict::PresentationError => 1,
            _ => 2,
        }
    }
}
