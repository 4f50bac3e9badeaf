//! The command line: arguments -> a command -> one `match`.

mod advice;
mod command;
mod extras;
mod help;
mod operands;
mod options;
mod source;
mod stop;
mod task;

use crate::problem::Problem;
use crate::{check, submit};
use command::Command;
use std::process::ExitCode;
use stop::Stop;
use task::{list, play, print};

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
///     answer_source: "pub fn answer(n: u32) -> super::Natural { super::Natural::power(2, n).plus(-1) }",
///     solution: |n, _| Box::new(Tower::new(n, C, classic(n, [A, B, C]))),
///     extras: &[Extra::Counted],
/// };
/// assert_eq!((classic_tower.answer)(3).to_string(), "7");
/// let _main = || puzzle_core::run(&classic_tower);
/// ```
pub fn run(problem: &Problem) -> ExitCode {
    command::parse(problem, std::env::args_os().skip(1))
        .map_err(Stop::WrongUse)
        .and_then(|command| execute(problem, command))
        .unwrap_or_else(|stop| stop.report(problem.name))
}

fn execute(problem: &Problem, command: Command) -> Result<ExitCode, Stop> {
    match command {
        Command::Help => print(&help::help(problem))?,
        Command::Version => print(&format!("{} {}\n", problem.name, env!("CARGO_PKG_VERSION")))?,
        Command::GeneralFile(format, language) => {
            print(&submit::general_file(problem, format, language))?;
        }
        Command::ShortSolution(judge, language) => print(submit::short_solution(judge, language))?,
        Command::Check(judge, program) => {
            let report = check::check(problem, judge, &program).map_err(Stop::WrongUse)?;
            let verdict = if report.is_accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE };
            // The status tells the verdict even to someone who reads none of the report.
            return match print(&report.text) {
                Err(fault) if !fault.is_closed_pipe() => Err(fault.into()),
                _ => Ok(verdict),
            };
        }
        Command::Read(task, format, sources) => task.run(problem, format, &sources)?,
        Command::Count(moves) => print(&format!("{moves}\n"))?,
        Command::List(solution) => list(solution)?,
        Command::Play(scene) => play(problem, &scene)?,
    }
    Ok(ExitCode::SUCCESS)
}
