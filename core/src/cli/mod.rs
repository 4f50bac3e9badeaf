//! The command line: arguments -> what to print.

mod advice;
mod arguments;
mod help;
mod input;
mod moves;
mod operands;
mod options;
mod print;
mod stop;
mod submit;

use crate::answer::case::{Answer, Format};
use crate::answer::reader::fault::quote;
use crate::check::{check, report::notes};
use crate::problem::judge::Judge;
use crate::problem::{About, Problem};
use crate::words::{Words, words};
use arguments::Arguments;
use options::*;
use std::process::ExitCode;
use stop::Stop;

/// The options that ask for something other than the answers.
const OTHER_JOBS: [Flag; 7] = [CHECK, SUBMIT, MOVES, HTML, TABLE, FROM, TO];

/// The whole of a binary's `main`. With no arguments, it reads cases in `format` from standard
/// input, and prints the `answer` to each.
pub fn run(format: Format, answer: Answer, about: &'static About) -> ExitCode {
    let arguments = Arguments::split(&offered(about), std::env::args_os().skip(1));
    match execute(&Problem { format, answer, about }, &arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(stop) => stop.report(about.name, arguments.locale_of_errors()),
    }
}

fn execute(problem: &Problem, arguments: &Arguments) -> Result<(), Stop> {
    arguments.fault.clone().map_or(Ok(()), Err)?;
    let locale = arguments.locale()?;
    if arguments.has(HELP) {
        return print::text(&help::help(problem, locale));
    }
    if arguments.has(VERSION) {
        return print::text(&format!("{} {}\n", problem.about.name, env!("CARGO_PKG_VERSION")));
    }
    arguments.refuse_conflicts()?;
    let judge = arguments.value(JUDGE).map(|id| find_judge(problem.about, id)).transpose()?;
    let on = arguments.digit_for_on()?;
    let counted = problem.format.counted || arguments.has(COUNTED);
    let format = Format { counted, ..problem.format };
    match OTHER_JOBS.into_iter().find(|&flag| arguments.has(flag)) {
        None => answer_inputs(problem, format, judge, arguments),
        Some(CHECK) => try_out(problem, judge, arguments),
        Some(SUBMIT) => {
            let language = arguments.value(SUBMIT).unwrap_or_default();
            print::text(submit::solution(language, problem.about, judge)?)
        }
        Some(_) => moves::show(problem.about, format, on, arguments),
    }
}

/// The main job. With no files or numbers, the one input is standard input.
fn answer_inputs(
    problem: &Problem,
    format: Format,
    judge: Option<&Judge>,
    arguments: &Arguments,
) -> Result<(), Stop> {
    operands::inputs(&arguments.operands)?.iter().try_for_each(|input| match judge {
        None => print::answers(problem, format, input),
        Some(judge) => print::judged(judge, problem, input),
    })
}

fn try_out(problem: &Problem, judge: Option<&Judge>, arguments: &Arguments) -> Result<(), Stop> {
    let locale = arguments.locale()?;
    let mut report = check(problem, judge, &arguments.command, locale)?;
    let late = [JUDGE, LANG].into_iter().filter(|&flag| arguments.has_too_late(flag));
    report.add_notes(late.map(|flag| notes::on_late_option(flag.name)));
    let is_accepted = report.is_accepted;
    match print::text(&report.text(locale)) {
        // The status tells the verdict even to someone who reads none of the report.
        Ok(()) | Err(Stop::ClosedPipe) if !is_accepted => Err(Stop::Rejected),
        outcome => outcome,
    }
}

fn find_judge(about: &About, id: &str) -> Result<&'static Judge, Words> {
    let judge = about.judges.iter().find(|judge| judge.id.eq_ignore_ascii_case(id));
    let (ids, id) = (about.judge_ids(), quote(id));
    judge.ok_or(words!("--judge takes {ids}, found {id}", "--judge 只能是 {ids}，不能是 {id}"))
}
