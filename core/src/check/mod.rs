//! `--check`: tries someone's own program as a judge would, and says why it fails.

mod attempt;
mod cause;
mod family;
mod narrow;
mod plan;
pub mod program;
mod report;

use crate::judge::Judge;
use crate::problem::Problem;
use attempt::{Attempt, Verdict};
use plan::Plan;
use program::Program;

pub struct Report {
    pub text: String,
    pub is_accepted: bool,
}

/// The error says why the program cannot be started.
pub fn check(problem: &Problem, judge: &Judge, program: &Program) -> Result<Report, String> {
    let plan = Plan::new(problem, judge);
    let Some(failed) = first_failed_run(program, &plan)? else {
        return Ok(Report { text: report::accepted(&plan), is_accepted: true });
    };
    let failure = narrow::narrow(program, &plan, &failed)?;
    let cause = cause::likely_cause(program, &plan, &failed, &failure)?;
    Ok(Report { text: report::rejected(&plan, &failure, cause), is_accepted: false })
}

/// A Presentation Error says that all answers are right, so it counts only after the last run.
fn first_failed_run<'a>(program: &Program, plan: &'a Plan) -> Result<Option<Attempt<'a>>, String> {
    let mut untidy = None;
    for run in plan.runs() {
        let attempt = Attempt::make(program, plan, &run)?;
        match attempt.verdict {
            Verdict::Accepted => {}
            Verdict::PresentationError => untidy = untidy.or(Some(attempt)),
            _ => return Ok(Some(attempt)),
        }
    }
    Ok(untidy)
}
