//! One run of the program, and its verdict.

use super::plan::{Plan, Run};
use super::program::{Ending, Outcome, Program};

/// Beyond twice the expected output, this leaves room for prompts and debugging lines.
const SPARE_OUTPUT: usize = 1 << 16;
const SPARE_OUTPUT_A_CASE: usize = 128;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Accepted => "Accepted",
            Verdict::PresentationError => "Presentation Error",
            Verdict::WrongAnswer => "Wrong Answer",
            Verdict::RuntimeError => "Runtime Error",
            Verdict::TimeLimitExceeded => "Time Limit Exceeded",
            Verdict::OutputLimitExceeded => "Output Limit Exceeded",
        }
    }

    /// 0 for no fault, 1 for one in white space alone, and 2 for any other.
    pub fn gravity(self) -> u8 {
        match self {
            Verdict::Accepted => 0,
            Verdict::PresentationError => 1,
            _ => 2,
        }
    }
}

#[derive(Clone)]
pub struct Attempt<'a> {
    pub run: Vec<usize>,
    pub answers: Vec<&'a str>,
    pub outcome: Outcome,
    pub verdict: Verdict,
}

impl<'a> Attempt<'a> {
    pub fn make(program: &Program, plan: &'a Plan, run: &Run) -> Result<Self, String> {
        let answers = plan.answers(run);
        let room: usize = answers.iter().map(|answer| 2 * answer.len() + SPARE_OUTPUT_A_CASE).sum();
        let outcome = program.run(plan.input(run), room + SPARE_OUTPUT)?;
        let verdict = verdict(&outcome, &answers);
        Ok(Attempt { run: run.to_vec(), answers, outcome, verdict })
    }

    /// How many right answers its output starts with.
    pub fn right_answers(&self) -> usize {
        self.outcome
            .words()
            .iter()
            .zip(&self.answers)
            .take_while(|(word, answer)| word == answer)
            .count()
    }
}

fn verdict(outcome: &Outcome, answers: &[&str]) -> Verdict {
    match outcome.ending {
        Ending::OutOfTime => return Verdict::TimeLimitExceeded,
        Ending::TooMuchOutput => return Verdict::OutputLimitExceeded,
        Ending::Exited(status) if !status.success() => return Verdict::RuntimeError,
        Ending::Exited(_) => {}
    }
    let printed = outcome.stdout.replace("\r\n", "\n");
    if printed.strip_suffix('\n').unwrap_or(&printed) == answers.join("\n") {
        Verdict::Accepted
    } else if outcome.words() == answers || outcome.words() == [answers.concat()] {
        Verdict::PresentationError
    } else {
        Verdict::WrongAnswer
    }
}
