//! What the tests know of a judge's problem, from its statement.

use super::run::expected;
use crate::SUBJECT;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Frame {
    Bare,
    Counted,
    ClosedByZero,
}

#[derive(Clone)]
pub struct Case {
    pub text: String,
    pub answer: String,
}

pub struct Judge {
    pub id: &'static str,
    pub name: &'static str,
    pub limits: RangeInclusive<u32>,
    pub frame: Frame,
    /// Whether its data may hold several blocks, each with its own `T`.
    pub repeats_blocks: bool,
    /// How many lines of digits follow `n`.
    pub rows: usize,
    pub cases_a_run: usize,
    /// For each of its short solutions.
    pub most_lines: usize,
    /// The statement's input and output.
    pub sample: (&'static str, &'static str),
    /// In rising order, with answers from the tests' own recurrences.
    pub cases: fn(&Judge) -> Vec<Case>,
    /// Whether those are all its legal cases, not only edges and seeded ones.
    pub is_tried_whole: bool,
}

impl Judge {
    /// A judge with the binary's own answers, and so few cases that all are tried.
    pub const fn plain(
        id: &'static str,
        name: &'static str,
        limits: RangeInclusive<u32>,
        frame: Frame,
        sample: (&'static str, &'static str),
    ) -> Self {
        Judge {
            id,
            name,
            limits,
            frame,
            repeats_blocks: false,
            rows: 0,
            most_lines: 40,
            cases_a_run: usize::MAX,
            sample,
            cases: every_case,
            is_tried_whole: true,
        }
    }

    pub fn input(&self, cases: &[Case]) -> String {
        let lines: String = cases.iter().map(|case| case.text.clone() + "\n").collect();
        match self.frame {
            Frame::Bare => lines,
            Frame::Counted => format!("{}\n{lines}", cases.len()),
            Frame::ClosedByZero => lines + "0\n",
        }
    }

    /// The input and output of each run that it takes to send all its cases.
    pub fn runs(&self) -> Vec<(String, String)> {
        let run = |cases: &[Case]| (self.input(cases), output(cases));
        (self.cases)(self).chunks(self.cases_a_run).map(run).collect()
    }
}

pub fn output(cases: &[Case]) -> String {
    cases.iter().map(|case| case.answer.clone() + "\n").collect()
}

/// Cases given as `(text, size)`, answered by the binary's own recurrence.
pub fn by_recurrence(cases: impl Iterator<Item = (String, u32)>) -> Vec<Case> {
    let (texts, sizes): (Vec<String>, Vec<u32>) = cases.unzip();
    let answers = expected(&sizes);
    let case = |(text, answer): (String, &str)| Case { text, answer: answer.to_string() };
    texts.into_iter().zip(answers.lines()).map(case).collect()
}

fn every_case(judge: &Judge) -> Vec<Case> {
    let limits = judge.limits.clone();
    match SUBJECT.pairs {
        true => {
            by_recurrence(limits.flat_map(|n| (1..=n).map(move |k| (format!("{n} {k}"), n - k))))
        }
        false => by_recurrence(limits.map(|n| (n.to_string(), n))),
    }
}
