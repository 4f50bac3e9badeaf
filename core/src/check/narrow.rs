//! From a failed run to its smallest failing case.

use super::attempt::{Attempt, Verdict};
use super::plan::Plan;
use super::program::Program;
use std::time::{Duration, Instant};

pub const SEARCH_TIME: Duration = Duration::from_secs(20);
/// A run that times out is dear and one that passes is cheap, so that search takes short steps.
const STEPS_TO_A_TIMEOUT: usize = 64;

pub struct Failure<'a> {
    /// The case alone if that fails, and otherwise a run in which it does.
    pub attempt: Attempt<'a>,
    /// The case's place in that run.
    pub place: usize,
    /// False if the search ran out of time, so that an earlier case may fail too.
    pub is_smallest: bool,
}

impl Failure<'_> {
    /// What the program printed for the case.
    pub fn got(&self) -> &str {
        match self.attempt.run.len() {
            1 => self.attempt.outcome.stdout.trim_ascii(),
            _ => self.attempt.outcome.words().get(self.place).copied().unwrap_or_default(),
        }
    }
}

pub fn narrow<'a>(
    program: &Program,
    plan: &'a Plan,
    failed: &Attempt<'a>,
) -> Result<Failure<'a>, String> {
    let failing = |run: &[usize]| {
        let attempt = Attempt::make(program, plan, run)?;
        Ok(Some(attempt).filter(|attempt| attempt.verdict.gravity() >= failed.verdict.gravity()))
    };
    let found = match smallest_wrong_answer(failed) {
        Some(place) => Failure { attempt: failed.clone(), place, is_smallest: true },
        None => shortest_failing_start(failed, failing)?,
    };
    if found.attempt.run.len() == 1 {
        return Ok(found);
    }
    Ok(match failing(&[found.attempt.run[found.place]])? {
        Some(attempt) => Failure { attempt, place: 0, ..found },
        None => found,
    })
}

fn smallest_wrong_answer(failed: &Attempt) -> Option<usize> {
    if failed.verdict != Verdict::WrongAnswer {
        return None;
    }
    let words = failed.outcome.words();
    let mut wrong = (0..failed.run.len()).filter(|&at| words.get(at) != Some(&failed.answers[at]));
    // After a missing or an extra word, the places no longer match.
    if words.len() == failed.run.len() {
        wrong.min_by_key(|&at| failed.run[at])
    } else {
        wrong.next()
    }
}

/// A crash or a hang loses buffered output, so only shorter runs can show where it was.
fn shortest_failing_start<'a>(
    failed: &Attempt<'a>,
    failing: impl Fn(&[usize]) -> Result<Option<Attempt<'a>>, String>,
) -> Result<Failure<'a>, String> {
    let start = Instant::now();
    let mut shortest = failed.clone();
    let mut passing =
        Some(failed.right_answers()).filter(|&right| right < failed.run.len()).unwrap_or(0);
    let steps = if failed.verdict == Verdict::TimeLimitExceeded { STEPS_TO_A_TIMEOUT } else { 2 };
    let mut step = failed.run.len().div_ceil(steps);
    // The first case with no right answer is the likeliest.
    let mut next = passing + 1;
    while passing + 1 < shortest.run.len() && start.elapsed() < SEARCH_TIME {
        match failing(&failed.run[..next])? {
            Some(attempt) => shortest = attempt,
            None => passing = next,
        }
        if passing + step >= shortest.run.len() {
            step = (shortest.run.len() - passing).div_ceil(steps);
        }
        next = passing + step;
    }
    let place = shortest.run.len() - 1;
    Ok(Failure { attempt: shortest, place, is_smallest: passing == place })
}
