//! A problem and programs for `--check` that need no process and take no time.

use crate::answer::case::Format;
use crate::answer::natural::Natural;
use crate::attempt::{Attempt, Ending, TIME_LIMIT};
use crate::cause::Evidence;
use crate::compare::Comparison;
use crate::language::Language;
use crate::narrow::narrow;
use crate::plan::Plan;
use crate::problem::Problem;
use crate::problem::judge::Judge;
use crate::process::Outcome;
use crate::report::{Remark, Report};
use crate::words::{Locale, Words};
use std::process::ExitStatus;
use std::time::Duration;

pub const PROBLEM: Problem = Problem {
    name: "powers",
    title: "",
    rule: "",
    formula: "3^n - 1",
    format: Format { counted: false, pairs: false },
    example: (1, 0),
    answer: |n| Natural::power(3, n).plus(-1),
    answer_source: "",
    solution: |_, _| unreachable!(),
    extras: &[],
};

pub const fn up_to(most: u32) -> Judge {
    Judge::new("oj1", "OJ 1", 1..=most)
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
    Outcome { ending: Ending::Failure(ExitStatus::default()), stderr: stderr.into(), ..outcome }
}

pub fn takes(outcome: Outcome, milliseconds: u64) -> Outcome {
    Outcome { time: Duration::from_millis(milliseconds), ..outcome }
}

/// As in C, a program that is ended loses what it printed.
fn within(limit: Duration, program: Program, input: &str) -> Outcome {
    let outcome = program(&Vec::from_iter(input.split_whitespace().map(|n| n.parse().unwrap())));
    match outcome.time > limit {
        true => Outcome { ending: Ending::OutOfTime, time: limit, ..prints(String::new()) },
        false => outcome,
    }
}

/// The report on a program that fails.
pub fn report(judge: &Judge, language: Language, program: Program) -> String {
    let plan = &Plan::new(&PROBLEM, judge);
    let try_input = |input: String, run: &[usize], limit| {
        let Outcome { ending, stdout, stderr, time } = within(limit, program, &input);
        let answers = run.iter().map(|&at| &*plan.trials[at].answer).collect();
        let output = Comparison { answers, printed: stdout };
        let verdict = ending.verdict(&output, false);
        Ok::<_, Words>(Attempt { run: run.to_vec(), output, stderr, ending, time, verdict })
    };
    let try_run = |run: &[usize], limit| try_input(plan.input(run), run, limit);
    let mut attempts = plan.runs().into_iter().map(|run| try_run(&run, TIME_LIMIT).unwrap());
    let failed = &attempts.find(|attempt| attempt.gravity() > 0).expect("it fails");
    let failure = &narrow(failed, Duration::from_millis(8500), &try_run).unwrap();
    let send = &|input, run: &[usize]| try_input(input, run, TIME_LIMIT);
    let cause = Evidence { plan, failed, failure, file_call: None, send }.likely_cause().unwrap();
    let mut report = Report::rejected(plan, failure);
    report
        .add(cause.map(|cause| Remark::Cause(crate::wording::cause(cause, plan, Some(language)))));
    report.text(Locale::En)
}
