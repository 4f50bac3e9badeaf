//! `--check`: tries someone's own solution as its judge would, and says why it fails.

mod attempt;
mod build;
mod candidate;
mod cause;
mod compare;
mod dialect;
mod family;
mod findings;
mod language;
mod narrow;
mod plan;
mod process;
mod program;
mod progress;
mod refusal;
pub mod report;
mod slip;
mod source;
mod wording;

use crate::problem::Problem;
use crate::problem::judge::{Hint, Judge};
use crate::words::{Locale, Words};
use attempt::{Attempt, Ending, SLOW, TIME_LIMIT};
use build::Workshop;
use candidate::Candidate;
use cause::{Cause, Evidence};
use compare::Verdict;
use narrow::{Failure, narrow};
use plan::Plan;
use progress::Progress;
use report::{Note, Remark, Report};
use std::ffi::OsString;
use std::thread;
use std::time::{Duration, Instant};

const SEARCH_TIME: Duration = Duration::from_secs(20);
/// After a timeout, the search ends this long after the check began.
const TIMEOUT_SEARCH_END: Duration = Duration::from_millis(13_500);
/// For the sanitizer, on cases that are known to time out.
const LAST_LOOK: Duration = Duration::from_millis(500);

/// With no `judge`, it is the binary's first. The error says why there can be no verdict.
pub fn check(
    problem: &Problem,
    judge: Option<&Judge>,
    command: &[OsString],
    locale: Locale,
) -> Result<Report, Words> {
    let (start, progress) = (Instant::now(), Progress(locale));
    let plan = &Plan::new(problem, judge.unwrap_or(&problem.has().judges[0]));
    progress.show(wording::building());
    let candidate = &Candidate::prepare(command, plan.judge.site)?;
    let check = Check { plan, candidate, is_judge_named: judge.is_some(), start, progress };
    let mut report = match candidate.errors(plan.judge.site) {
        Some(errors) => check.explain_build(errors)?,
        None => check.try_all()?,
    };
    report.add(candidate.keeps_own_long().then_some(Remark::Note(Note::OwnLong)));
    Ok(report)
}

struct Check<'a> {
    plan: &'a Plan<'a>,
    candidate: &'a Candidate,
    is_judge_named: bool,
    start: Instant,
    progress: Progress,
}

impl<'a> Check<'a> {
    fn try_all(&self) -> Result<Report, Words> {
        let Check { plan, candidate, .. } = *self;
        let (mut untidy, mut slowest, mut lacks_line_end) = (None, Duration::ZERO, false);
        let runs = plan.runs();
        for (run, number) in runs.iter().zip(1..) {
            self.progress.show(wording::running(number, runs.len()));
            let attempt = plan.try_run(candidate.program(), run, TIME_LIMIT)?;
            slowest = slowest.max(attempt.time);
            lacks_line_end |= attempt.output.lacks_last_line_end();
            match attempt.verdict {
                Verdict::Accepted => {}
                // That verdict says that all answers are right, so it waits for the last run.
                Verdict::PresentationError => untidy = untidy.or(Some(attempt)),
                _ => return self.explain(&attempt),
            }
        }
        if let Some(attempt) = untidy {
            return self.explain(&attempt);
        }
        let mut report = Report::accepted(plan);
        let may_matter = lacks_line_end && !plan.judge.site.ignores_trailing_blanks;
        report.add(may_matter.then_some(Remark::Note(Note::NoLastLineEnd)));
        report.add((slowest > SLOW).then_some(Remark::Note(Note::Slow(slowest))));
        Ok(report)
    }

    fn explain_build(&self, errors: Vec<Remark>) -> Result<Report, Words> {
        let is_late = matches!(errors[..], [Remark::BuildOutOfTime]);
        let is_the_sites = !is_late && self.candidate.variant(Workshop::build_leniently)?.is_some();
        let cause = is_the_sites.then(|| self.sites_difference());
        let mut report = Report::not_built(self.plan);
        report.add(cause.or(self.candidate.misnamed_class("")).map(|cause| self.worded(cause)));
        report.add(errors);
        Ok(report)
    }

    fn explain(&self, failed: &Attempt<'a>) -> Result<Report, Words> {
        let Check { plan, candidate, .. } = *self;
        self.progress.show(wording::searching());
        let patience = match failed.verdict {
            Verdict::TimeLimitExceeded => TIMEOUT_SEARCH_END.saturating_sub(self.start.elapsed()),
            _ => SEARCH_TIME,
        };
        let (failure, sanitized) = thread::scope(|scope| {
            let building = scope.spawn(|| candidate.variant(Workshop::build_sanitized));
            let try_run = |run: &[usize], limit| plan.try_run(candidate.program(), run, limit);
            (narrow(failed, patience, &try_run), building.join().expect("it does not panic"))
        });
        let failure = &failure?;
        let Attempt { run, ending, stderr, .. } = &failure.attempt;
        let limit = if *ending == Ending::OutOfTime { LAST_LOOK } else { TIME_LIMIT };
        let sanitized = sanitized?.map(|program| plan.try_run(&program, run, limit)).transpose()?;
        // The note explains a failure at n = 0, which would pass for state left behind.
        let is_at_zero = run.iter().any(|&at| plan.is_doubtful(at));
        let cause = if is_at_zero { None } else { self.find_cause(failed, failure)? };

        let mut report = Report::rejected(plan, failure);
        if let Ending::Failure(_) = ending {
            report.add(
                findings::crash(stderr).iter().map(|line| Remark::Stderr(candidate.quote(line))),
            );
        }
        report.add(cause.map(|cause| self.worded(cause)));
        report.add(candidate.findings(&sanitized.map(|run| run.stderr).unwrap_or_default()));
        let hints = |hint, applies: bool| plan.judge.hints(hint).filter(move |_| applies);
        report.add(hints(Hint::Trap, cause.is_none()).map(Remark::Trap));
        let fits_another = matches!(cause, Some(Cause::PastModulus(_) | Cause::CountNotInInput));
        let notes = hints(Hint::AtZero, is_at_zero)
            .chain(hints(Hint::OtherJudge, fits_another && !self.is_judge_named));
        report.add(notes.map(|hint| Remark::Note(Note::Hint(hint))));
        Ok(report)
    }

    fn find_cause(
        &self,
        failed: &Attempt<'a>,
        failure: &Failure<'a>,
    ) -> Result<Option<Cause>, Words> {
        let Check { plan, candidate, .. } = *self;
        let attempt = &failure.attempt;
        if let Some(cause) = candidate.misnamed_class(&attempt.stderr) {
            return Ok(Some(cause));
        }
        // A timeout leaves no time for another build.
        if attempt.verdict != Verdict::TimeLimitExceeded {
            if let Some(lenient) = candidate.variant(Workshop::build_leniently)? {
                if plan.try_run(&lenient, &attempt.run, TIME_LIMIT)?.gravity() < attempt.gravity() {
                    return Ok(Some(self.sites_difference()));
                }
            }
        }
        let send = &|input, run: &[usize]| plan.send(candidate.program(), input, run, TIME_LIMIT);
        let evidence = Evidence { plan, failed, failure, file_call: candidate.file_call(), send };
        Ok(match (evidence.likely_cause()?, candidate) {
            // Its advice is to give the source.
            (Some(Cause::I64Padding), Candidate::Built(..)) => {
                (!plan.judge.site.runs_windows).then_some(Cause::I64OnLinux)
            }
            (cause, _) => cause,
        })
    }

    fn sites_difference(&self) -> Cause {
        if self.plan.judge.site.runs_windows { Cause::NarrowLong } else { Cause::I64OnLinux }
    }

    fn worded(&self, cause: Cause) -> Remark {
        Remark::Cause(wording::cause(cause, self.plan, self.candidate.language()))
    }
}
