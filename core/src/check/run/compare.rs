//! What a program printed, against the answers: the verdict, and what a diagnosis builds on.

use crate::problem::site::Blanks;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
}

/// What Linux makes of `%I64d`: an `int`, padded to this width.
const I64_WIDTH: usize = 64;

#[derive(Clone)]
pub struct Comparison<'a> {
    pub answers: Vec<&'a str>,
    pub printed: String,
}

impl Comparison<'_> {
    pub fn verdict(&self, blanks: Blanks) -> Verdict {
        let trimmed = self.printed.trim_ascii_end().lines().map(str::trim_ascii_end);
        let passes = match blanks {
            Blanks::Rejected => self.has_exact_lines() && !self.lacks_last_line_end(),
            _ => trimmed.eq(self.answers.iter().copied()),
        };
        match passes {
            true => Verdict::Accepted,
            false if self.is_right_but_for_blanks() => Verdict::PresentationError,
            false => Verdict::WrongAnswer,
        }
    }

    pub fn has_exact_lines(&self) -> bool {
        self.printed.lines().eq(self.answers.iter().copied())
    }

    pub fn is_right_but_for_blanks(&self) -> bool {
        self.words() == self.answers || self.words() == [self.answers.concat()]
    }

    pub fn words(&self) -> Vec<&str> {
        self.printed.split_ascii_whitespace().collect()
    }

    /// How many right answers it starts with.
    pub fn right_answers(&self) -> usize {
        self.words().iter().zip(&self.answers).take_while(|(word, answer)| word == answer).count()
    }

    /// The places of wrong answers. After a missing or an extra word, places no longer match.
    pub fn wrong_places(&self) -> Vec<usize> {
        let words = self.words();
        let wrong = (0..self.answers.len()).filter(|&at| words.get(at) != Some(&self.answers[at]));
        wrong.take(if words.len() == self.answers.len() { usize::MAX } else { 1 }).collect()
    }

    /// What follows the answers, if all are right.
    pub fn surplus(&self) -> Option<Vec<&str>> {
        self.words().strip_prefix(&self.answers[..]).map(Vec::from)
    }

    /// The last answer, and what was printed for it.
    pub fn last_pair(&self) -> (&str, &str) {
        let place = self.answers.len() - 1;
        let got = match place {
            0 => self.printed.trim_ascii(),
            _ => self.words().get(place).copied().unwrap_or_default(),
        };
        (self.answers[place], got)
    }

    /// Asked where the white space is wrong, so that exact lines lack the last one's end.
    pub fn lacks_a_line_end(&self) -> bool {
        self.printed.lines().count() < self.answers.len() || self.has_exact_lines()
    }

    pub fn lacks_last_line_end(&self) -> bool {
        !self.printed.ends_with('\n')
    }

    pub fn shows_i64_padding(&self) -> bool {
        let is_padded = |line: &str| line.len() == I64_WIDTH && line.trim().parse::<i32>().is_ok();
        self.printed.lines().next().is_some_and(|line| line.starts_with(' ') && is_padded(line))
    }
}
