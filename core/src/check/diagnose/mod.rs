//! A failed run -> the smallest failing case -> a cause, as a value.

pub mod cause;
pub mod crash;
mod evidence;
pub mod narrow;
mod slip;

use super::build::Candidate;
use super::run::{Attempt, Runner, SLOW, TIME_LIMIT, process::Ending, refusal::Refusal};
use cause::Cause;
use evidence::Evidence;
use narrow::{Narrowed, narrow};
use std::{thread, time::Duration};

const SEARCH_TIME: Duration = Duration::from_secs(20);
/// After a timeout, the search ends this long after the check began, but gets a second at least.
const TIMEOUT_SEARCH_END: Duration = Duration::from_millis(13_500);
/// For the sanitizer, on cases that are known to time out.
const LAST_LOOK: Duration = Duration::from_millis(500);

pub struct Diagnosis<'a> {
    pub narrowed: Narrowed<'a>,
    pub cause: Option<Cause>,
    /// The sanitizer's stderr on the smallest failing run.
    pub sanitizer: String,
}

/// `whole` is the run that failed, and `spent` the time since the check began.
pub fn diagnose<'a>(
    runner: Runner<'a>,
    candidate: &Candidate,
    whole: &Attempt<'a>,
    spent: Duration,
) -> Result<Diagnosis<'a>, Refusal> {
    let patience = match whole.ending {
        Ending::OutOfTime => TIMEOUT_SEARCH_END.saturating_sub(spent).max(SLOW),
        _ => SEARCH_TIME,
    };
    let (narrowed, sanitized) = thread::scope(|scope| {
        let building = scope.spawn(|| candidate.sanitized());
        (narrow(runner, whole, patience), building.join().expect("it does not panic"))
    });
    let narrowed = narrowed?;
    let Attempt { run, ending, .. } = &narrowed.smallest;
    let limit = if *ending == Ending::OutOfTime { LAST_LOOK } else { TIME_LIMIT };
    let sanitizer = match &sanitized? {
        Some(program) => Runner { program, ..runner }.try_run(run, limit)?.stderr,
        None => String::new(),
    };
    let cause = cause::of_run(&Evidence { runner, candidate, narrowed: &narrowed })?;
    Ok(Diagnosis { narrowed, cause, sanitizer })
}
