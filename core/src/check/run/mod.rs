//! Gives a program its cases, and judges what it prints.

pub mod compare;
mod family;
pub mod plan;
pub mod process;
pub mod program;
pub mod refusal;
pub mod temporary;

use compare::{Comparison, Verdict};
use plan::Plan;
use process::{Ending, Limits, Outcome};
use program::Runnable;
use refusal::Refusal;
use std::time::Duration;

pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// These judges allow 1 to 3 s.
pub const SLOW: Duration = Duration::from_secs(1);
/// Beyond twice the expected output, this leaves room for prompts and debugging lines.
const SPARE_OUTPUT: usize = 1 << 16;
const SPARE_OUTPUT_A_CASE: usize = 128;

/// One run of a program, and its verdict.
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

#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub plan: &'a Plan<'a>,
    pub program: &'a dyn Runnable,
}

type Tried<'a> = Result<Attempt<'a>, Refusal>;

impl<'a> Runner<'a> {
    /// The plan's runs, up to the first that fails in more than white space.
    pub fn try_all(self, announce: impl Fn(usize, usize)) -> Result<Vec<Attempt<'a>>, Refusal> {
        let (runs, mut attempts) = (self.plan.runs(), Vec::<Attempt>::new());
        while attempts.len() < runs.len() && attempts.last().is_none_or(|last| last.gravity() < 2) {
            announce(attempts.len() + 1, runs.len());
            attempts.push(self.try_run(&runs[attempts.len()], TIME_LIMIT)?);
        }
        Ok(attempts)
    }

    pub fn try_run(self, run: &[usize], time: Duration) -> Tried<'a> {
        self.try_input(self.plan.input(run), run, time)
    }

    /// Gives the program any `input`, and judges its output by the answers of `run`.
    pub fn try_input(self, input: String, run: &[usize], time: Duration) -> Tried<'a> {
        let answers = Vec::from_iter(run.iter().map(|&at| self.plan.trials[at].answer.as_str()));
        let room: usize = answers.iter().map(|answer| 2 * answer.len() + SPARE_OUTPUT_A_CASE).sum();
        let limits = Limits { time, output_bytes: room + SPARE_OUTPUT };
        let Outcome { ending, stdout, stderr, time } = self.program.run(input, limits)?;
        let output = Comparison { answers, printed: stdout };
        let verdict = match ending {
            Ending::Success => output.verdict(self.plan.judge.site.blanks),
            Ending::Error(_) => Verdict::RuntimeError,
            Ending::OutOfTime => Verdict::TimeLimitExceeded,
            Ending::TooMuchOutput => Verdict::OutputLimitExceeded,
        };
        Ok(Attempt { run: run.to_vec(), output, stderr, ending, time, verdict })
    }
}
