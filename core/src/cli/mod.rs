//! The command line: arguments -> what to print.

mod advice;
mod arguments;
mod help;
mod input;
mod operands;
mod options;
mod print;
mod stop;
mod submit;

use crate::answer::case::{Answer, Case, Format};
use crate::answer::reader::fault::quote;
use crate::check::{check, report::notes};
use crate::moves::Setup;
use crate::problem::judge::Judge;
use crate::problem::{About, Problem};
use crate::words::{Words, words};
use arguments::Arguments;
use options::*;
use print::only_scene;
use std::process::ExitCode;
use stop::Stop;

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
    if arguments.has(CHECK) {
        return try_out(problem, judge, arguments);
    }
    if let Some(language) = arguments.value(SUBMIT) {
        return print::text(submit::solution(language, problem.about, judge)?);
    }
    let Some(judge) = judge else { return solve(problem, arguments) };
    let inputs = operands::inputs(&arguments.operands)?;
    inputs.iter().try_for_each(|input| print::judged(judge, problem, input))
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

/// Prints the answers, or the moves in one of their forms.
fn solve(problem: &Problem, arguments: &Arguments) -> Result<(), Stop> {
    let about = problem.about;
    let on = arguments.digit_for_on()?;
    let locale = arguments.has(LANG).then_some(arguments.locale()?);
    let (from, to) = (arguments.value(FROM), arguments.value(TO));
    if let Some(between) = about.between.filter(|_| from.or(to).is_some()) {
        return match between(from, to, on)? {
            (_, route) if arguments.has(MOVES) => print::list(route),
            (_, route) if arguments.has(HTML) => print::page(about, &route.scene()?, locale),
            (count, _) => print::text(&format!("{count}\n")),
        };
    }
    let inputs = &operands::inputs(&arguments.operands)?;
    let is_one_number = arguments.operands.len() == 1 && !inputs[0].is_framed();
    let shows_moves = arguments.has(MOVES) || arguments.has(HTML);
    let format = Format {
        counted: problem.format.counted || arguments.has(COUNTED),
        // `n` alone asks for the moves of every disk.
        pairs: problem.format.pairs && !(is_one_number && shows_moves),
    };
    // A case for moves is read with `MOST_PIECES` as its limit, so its numbers fit a byte.
    let solve = |Case { n, k }| (about.solution)(Setup { n: n as u8, k: k as u8, on });
    match about.table.filter(|_| arguments.has(TABLE)) {
        Some(write) => print::paragraphs(inputs, format, |case, output| write(case.n, output)),
        None if arguments.has(MOVES) => print::lists(solve, format, inputs),
        None if arguments.has(HTML) => {
            print::page(about, &only_scene(solve, format, inputs)?, locale)
        }
        None => inputs.iter().try_for_each(|input| print::answers(problem, format, input)),
    }
}

fn find_judge(about: &About, id: &str) -> Result<&'static Judge, Words> {
    let judge = about.judges.iter().find(|judge| judge.id.eq_ignore_ascii_case(id));
    let (ids, id) = (about.judge_ids(), quote(id));
    judge.ok_or(words!("--judge takes {ids}, found {id}", "--judge 只能是 {ids}，不能是 {id}"))
}
