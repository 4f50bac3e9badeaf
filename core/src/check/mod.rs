//! `--check`: tries someone's own solution as its judge would, and says why it fails.
//!
//! Data flows through `build`, `run`, `diagnose` and `report`. Only the last knows words.

pub mod build;
pub mod diagnose;
pub mod report;
pub mod run;

use crate::problem::{Problem, judge::Judge};
use crate::words::{Locale, Words};
use build::Candidate;
use diagnose::{cause, diagnose};
use report::{Report, progress::Progress};
use run::{Runner, plan::Plan, process::Ending, refusal::Refusal};
use std::ffi::OsString;
use std::time::Instant;

/// With no `judge`, it is the binary's first. The error says why there can be no verdict.
pub fn check(
    problem: &Problem,
    judge: Option<&Judge>,
    command: &[OsString],
    locale: Locale,
) -> Result<Report, Words> {
    let (start, progress) = (Instant::now(), &Progress(locale));
    let plan = &Plan::new(problem, judge);
    progress.building();
    let candidate = &Candidate::prepare(command, plan.judge.site)?;
    let runner = Runner { plan, program: &candidate.build.program };
    let mut report = match candidate.build.ending {
        Ending::Success => examine(runner, candidate, start, progress)?,
        _ => Report::not_built(plan, candidate, cause::of_build(plan, candidate)?),
    };
    report.add_notes(report::notes::on_build(plan, candidate));
    Ok(report)
}

pub fn examine(
    runner: Runner,
    candidate: &Candidate,
    start: Instant,
    progress: &Progress,
) -> Result<Report, Refusal> {
    let attempts = runner.try_all(|number, count| progress.running(number, count))?;
    // White space counts only if all answers are right. Of equal faults, the first is taken.
    match attempts.iter().rev().max_by_key(|attempt| attempt.gravity()) {
        Some(whole) if whole.gravity() > 0 => {
            progress.searching();
            let diagnosis = diagnose(runner, candidate, whole, start.elapsed())?;
            Ok(Report::rejected(runner.plan, candidate, &diagnosis))
        }
        _ => Ok(Report::accepted(runner.plan, candidate, &attempts)),
    }
}
