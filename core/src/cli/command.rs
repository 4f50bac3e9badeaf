//! Arguments to a command.

use super::extras::{self, Adjusted};
use super::options::{Arguments, Flag};
use super::source::{Source, sources};
use super::task::Task;
use crate::page::Scene;
use crate::plain::cases::Format;
use crate::problem::Problem;
use crate::solution::Solution;
use crate::submit::Language;
use std::ffi::OsString;

pub enum Command {
    Help,
    Version,
    GeneralFile(Format, Language),
    /// Reads cases.
    Read(Task, Format, Vec<Source>),
    /// These three show a route that the options gave.
    Count(u128),
    List(Box<dyn Solution>),
    Play(Scene),
}

/// The binary's options, in the order of its help.
pub fn offered(problem: &Problem) -> Vec<Flag> {
    let mut flags = vec![Flag::Submit, Flag::Moves, Flag::Html];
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
    arguments.without_input(Flag::Submit)?;
    let Adjusted { format, solve, table, route } = extras::apply(problem, &arguments)?;
    if let Some(language) = arguments.value(Flag::Submit) {
        return Ok(Command::GeneralFile(format, Language::parse(language)?));
    }
    let task = match table {
        Some(write) => Task::Table(write),
        None if arguments.has(Flag::Moves) => Task::Moves(solve),
        None if arguments.has(Flag::Html) => Task::Page(solve),
        None => Task::Answers,
    };
    Ok(match (route, task) {
        (Some((_, solution)), Task::Moves(_)) => Command::List(solution),
        (Some((_, solution)), Task::Page(_)) => Command::Play(solution.scene()?),
        (Some((count, _)), _) => Command::Count(count),
        (None, _) => Command::Read(task, format, sources(problem.name, &arguments.operands)?),
    })
}
