//! Arguments to a command.

use super::extras::{self, Adjusted};
use super::operands::sources;
use super::options::{Arguments, Flag};
use super::source::Source;
use super::task::Task;
use crate::case::Format;
use crate::check::program::Program;
use crate::judge::Judge;
use crate::page::Scene;
use crate::problem::Problem;
use crate::reader::fault::quote;
use crate::solution::Solution;
use crate::submit::Language;
use std::ffi::OsString;

pub enum Command {
    Help,
    Version,
    GeneralFile(Format, Language),
    ShortSolution(&'static Judge, Language),
    Check(&'static Judge, Program),
    /// Reads cases.
    Read(Task, Format, Vec<Source>),
    /// These three show a route that the options gave.
    Count(u128),
    List(Box<dyn Solution>),
    Play(Scene),
}

/// The binary's options, in the order of its help.
pub fn offered(problem: &Problem) -> Vec<Flag> {
    let mut flags =
        if problem.judges().is_empty() { vec![] } else { vec![Flag::Judge, Flag::Check] };
    flags.extend([Flag::Submit, Flag::Moves, Flag::Html]);
    flags.extend(problem.extras.iter().flat_map(extras::flags));
    flags.extend([Flag::Help, Flag::Version]);
    flags
}

/// The command, or what is wrong with the arguments.
pub fn parse(problem: &Problem, words: impl Iterator<Item = OsString>) -> Result<Command, String> {
    let arguments = Arguments::split(&offered(problem), words)?;
    if arguments.has(Flag::Help) {
        return Ok(Command::Help);
    }
    if arguments.has(Flag::Version) {
        return Ok(Command::Version);
    }
    arguments.keep_apart(Flag::Html, &[Flag::Moves])?;
    arguments.keep_apart(Flag::Submit, &[Flag::Moves, Flag::Html])?;
    arguments.keep_apart(Flag::Judge, &[Flag::Moves, Flag::Html])?;
    arguments.keep_apart(Flag::Check, &[Flag::Moves, Flag::Html, Flag::Submit])?;
    arguments.without_input(Flag::Submit)?;
    arguments.without_input(Flag::Check)?;
    let Adjusted { format, solve, table, route } = extras::apply(problem, &arguments)?;
    let judge = arguments.value(Flag::Judge).map(|id| find_judge(problem, id)).transpose()?;
    if arguments.has(Flag::Check) {
        let mut words = arguments.command.into_iter();
        let path = words.next().ok_or("--check needs a program: --check ./mine")?;
        let program = Program { path, arguments: words.collect() };
        return Ok(Command::Check(judge.unwrap_or(&problem.judges()[0]), program));
    }
    let format = judge.map_or(format, |judge| judge.format(format));
    if let Some(language) = arguments.value(Flag::Submit).map(Language::parse).transpose()? {
        return Ok(match judge {
            Some(judge) => Command::ShortSolution(judge, language),
            None => Command::GeneralFile(format, language),
        });
    }
    let task = match (judge, table) {
        (Some(judge), _) => Task::Judged(judge),
        (_, Some(write)) => Task::Table(write),
        _ if arguments.has(Flag::Moves) => Task::Moves(solve),
        _ if arguments.has(Flag::Html) => Task::Page(solve),
        _ => Task::Answers,
    };
    Ok(match (route, task) {
        (Some((_, solution)), Task::Moves(_)) => Command::List(solution),
        (Some((_, solution)), Task::Page(_)) => Command::Play(solution.scene()?),
        (Some((count, _)), _) => Command::Count(count),
        (None, _) => Command::Read(task, format, sources(&arguments.operands)?),
    })
}

pub fn judge_ids(problem: &Problem) -> String {
    problem.judges().iter().map(|judge| judge.id).collect::<Vec<_>>().join(", ")
}

fn find_judge(problem: &Problem, id: &str) -> Result<&'static Judge, String> {
    let judge = problem.judges().iter().find(|judge| judge.id.eq_ignore_ascii_case(id));
    judge
        .ok_or_else(|| format!("{} takes {}, found {}", Flag::Judge, judge_ids(problem), quote(id)))
}
