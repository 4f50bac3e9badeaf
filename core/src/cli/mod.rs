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

use crate::answer::case::Format;
use crate::answer::reader::fault::quote;
use crate::check::{check, report::notes};
use crate::problem::Problem;
use crate::problem::judge::Judge;
use crate::words::{Words, words};
use arguments::Arguments;
use options::*;
use print::only_scene;
use std::process::ExitCode;
use stop::Stop;

/// The whole of a binary's `main`.
///
/// ```
/// use puzzle_core::tower::{Peg::*, Tower, classic};
/// use puzzle_core::{Extra, Format, Natural, Problem};
///
/// let classic_tower = Problem {
///     name: "hanoi",
///     title: "The Tower of Hanoi",
///     rule: "Move the tower from peg A to peg C. No disk may lie on a smaller one.",
///     formula: "the fewest moves, 2^n - 1",
///     format: Format { counted: false, pairs: false },
///     example: (3, 0),
///     answer: |n| Natural::power(2, n).plus(-1),
///     solution: |n, _| Box::new(Tower::new(n, C, classic(n, [A, B, C]))),
///     extras: &[Extra::Counted],
/// };
/// assert_eq!((classic_tower.answer)(3).to_string(), "7");
/// let _main = || puzzle_core::run(&classic_tower);
/// ```
pub fn run(problem: &Problem) -> ExitCode {
    let arguments = Arguments::split(&offered(problem), std::env::args_os().skip(1));
    match execute(problem, &arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(stop) => stop.report(problem.name, arguments.locale_of_errors()),
    }
}

fn execute(problem: &Problem, arguments: &Arguments) -> Result<(), Stop> {
    arguments.fault.clone().map_or(Ok(()), Err)?;
    let locale = arguments.locale()?;
    if arguments.has(HELP) {
        return print::text(&help::help(problem, locale));
    }
    if arguments.has(VERSION) {
        return print::text(&format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION")));
    }
    arguments.refuse_conflicts()?;
    let judge = arguments.value(JUDGE).map(|id| find_judge(problem, id)).transpose()?;
    if arguments.has(CHECK) {
        return try_out(problem, judge, arguments);
    }
    if let Some(language) = arguments.value(SUBMIT) {
        return print::text(submit::solution(language, problem, judge)?);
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
    let counted = problem.format.counted || arguments.has(COUNTED);
    let format = Format { counted, ..problem.format };
    let has = problem.has();
    let (solve, between) = match (arguments.value(ON), has.on_is_one) {
        (Some("1"), Some((solve, between))) => (solve, Some(between)),
        (None | Some("0"), _) => (problem.solution, has.states),
        (Some(other), _) => return Err(format!("--on takes 0 or 1, found {}", quote(other)).into()),
    };
    let (from, to) = (arguments.value(FROM), arguments.value(TO));
    if let Some(between) = between.filter(|_| from.or(to).is_some()) {
        return match between(from, to)? {
            (_, route) if arguments.has(MOVES) => print::list(route),
            (_, route) if arguments.has(HTML) => print::page(problem, &route.scene()?),
            (count, _) => print::text(&format!("{count}\n")),
        };
    }
    let inputs = &operands::inputs(&arguments.operands)?;
    let is_one_number = arguments.operands.len() == 1 && !inputs[0].is_framed();
    let shows_moves = arguments.has(MOVES) || arguments.has(HTML);
    let (solve, format) = match has.without_k {
        Some(other) if is_one_number && shows_moves => (other, Format { pairs: false, ..format }),
        _ => (solve, format),
    };
    match has.table.filter(|_| arguments.has(TABLE)) {
        Some(write) => print::paragraphs(inputs, format, |case, output| write(case.n, output)),
        None if arguments.has(MOVES) => print::lists(solve, format, inputs),
        None if arguments.has(HTML) => print::page(problem, &only_scene(solve, format, inputs)?),
        None => inputs.iter().try_for_each(|input| print::answers(problem, format, input)),
    }
}

fn find_judge(problem: &Problem, id: &str) -> Result<&'static Judge, Words> {
    let judge = problem.has().judges.iter().find(|judge| judge.id.eq_ignore_ascii_case(id));
    let (ids, id) = (problem.judge_ids(), quote(id));
    judge.ok_or(words!("--judge takes {ids}, found {id}", "--judge 只能是 {ids}，不能是 {id}"))
}
