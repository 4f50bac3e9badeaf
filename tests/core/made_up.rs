//! A problem and programs for `--check` that need no process and take no time.

use crate::answer::{case::Format, natural::Natural};
use crate::check::build::{Candidate, language::Language};
use crate::check::run::process::{Ending, Limits, Outcome};
use crate::check::run::program::Runnable;
use crate::check::run::refusal::Refusal;
use crate::check::run::{Runner, plan::Plan};
use crate::check::{examine, report::progress::Progress};
use crate::problem::judge::{Judge, OtherAnswer, Variant};
use crate::problem::{About, Problem, hints::Hints, site::Site};
use crate::words::{Locale, Phrase};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

const UNSAID: Phrase = Phrase { en: "", zh: "" };

pub const PROBLEM: Problem = Problem {
    format: Format::N_UNTIL_END,
    answer: |n| Natural::power(3, n).plus(-1),
    about: &About {
        name: "powers",
        title: UNSAID,
        rule: UNSAID,
        formula: UNSAID,
        example: (1, 0),
        judges: &[],
        moves: |_| unreachable!(),
        offers_counted: false,
        table: None,
        between: None,
    },
};

pub fn up_to(most: u32) -> Judge {
    Judge {
        id: "oj1",
        name: "OJ 1",
        site: Site::UVA,
        limits: 1..=most,
        variant: Variant::PLAIN,
        hints: Hints::NONE,
        c: "",
        rust: "",
    }
}

pub fn asking(answer: OtherAnswer, most: u32) -> Judge {
    Judge { variant: Variant { other_answer: Some(answer), ..Variant::PLAIN }, ..up_to(most) }
}

pub fn sending_at_most(cases_a_run: usize, most: u32) -> Judge {
    Judge { variant: Variant { cases_a_run, ..Variant::PLAIN }, ..up_to(most) }
}

pub fn right(n: u32) -> u128 {
    (0..n).fold(0, |moves, _| 3 * moves + 2)
}

/// Gets the input's numbers.
pub type Program<'p> = &'p dyn Fn(&[u32]) -> Outcome;

pub fn prints(stdout: String) -> Outcome {
    Outcome { ending: Ending::Success, stdout, stderr: String::new(), time: Duration::ZERO }
}

pub fn each<T: ToString>(numbers: &[u32], answer: impl Fn(u32) -> T) -> Outcome {
    prints(numbers.iter().map(|&n| answer(n).to_string() + "\n").collect())
}

pub fn crashes(outcome: Outcome, stderr: &str) -> Outcome {
    Outcome { ending: Ending::Error(ExitStatus::default()), stderr: stderr.into(), ..outcome }
}

pub fn takes(outcome: Outcome, milliseconds: u64) -> Outcome {
    Outcome { time: Duration::from_millis(milliseconds), ..outcome }
}

/// As in C, a program that is ended loses what it printed.
impl Runnable for Program<'_> {
    fn run(&self, input: String, Limits { time, .. }: Limits) -> Result<Outcome, Refusal> {
        let outcome = self(&Vec::from_iter(input.split_whitespace().map(|n| n.parse().unwrap())));
        Ok(match outcome.time > time {
            true => Outcome { ending: Ending::OutOfTime, time, ..prints(String::new()) },
            false => outcome,
        })
    }
}

pub fn report(judge: &Judge, language: Language, program: Program) -> String {
    let runner = Runner { plan: &Plan::new(&PROBLEM, Some(judge)), program: &program };
    let candidate = Candidate { language: Some(language), ..Candidate::default() };
    // As after a run that timed out.
    let start = Instant::now() - Duration::from_secs(5);
    examine(runner, &candidate, start, &Progress(Locale::En)).unwrap().text(Locale::En)
}
