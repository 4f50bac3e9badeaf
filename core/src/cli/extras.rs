//! The options that only the rings have, and what they change.

use super::options::{Arguments, Flag};
use crate::case::Format;
use crate::problem::{Extra, Problem, Solve, WriteTable};
use crate::reader::fault::quote;
use crate::solution::Solution;

pub fn flags(extra: &Extra) -> &'static [Flag] {
    match extra {
        Extra::Counted => &[Flag::Counted],
        Extra::Table(_) => &[Flag::Table],
        Extra::States(_) => &[Flag::From, Flag::To],
        Extra::OnIsOne(..) => &[Flag::On],
        // Every binary has judges, so `command` offers them.
        Extra::Judges(_) => &[],
    }
}

/// The problem as those options leave it.
pub struct Adjusted {
    pub format: Format,
    pub solve: Solve,
    pub table: Option<WriteTable>,
    /// The number of moves between `--from` and `--to`, and the moves.
    pub route: Option<(u128, Box<dyn Solution>)>,
}

pub fn apply(problem: &Problem, arguments: &Arguments) -> Result<Adjusted, String> {
    arguments.keep_apart(Flag::Table, &[Flag::Moves, Flag::Html, Flag::Submit])?;
    arguments.keep_apart(Flag::On, &[Flag::Submit])?;
    for judging in [Flag::Judge, Flag::Check] {
        arguments
            .keep_apart(judging, &[Flag::Counted, Flag::Table, Flag::From, Flag::To, Flag::On])?;
    }
    for state in [Flag::From, Flag::To] {
        arguments.keep_apart(state, &[Flag::Table, Flag::Counted, Flag::Submit])?;
        arguments.without_input(state)?;
    }
    let on_is_one = match arguments.value(Flag::On) {
        None | Some("0") => false,
        Some("1") => true,
        Some(other) => return Err(format!("{} takes 0 or 1, found {}", Flag::On, quote(other))),
    };
    let mut adjusted =
        Adjusted { format: problem.format, solve: problem.solution, table: None, route: None };
    let mut between = None;
    for extra in problem.extras {
        match *extra {
            Extra::Counted if arguments.has(Flag::Counted) => adjusted.format.counted = true,
            Extra::Table(write) if arguments.has(Flag::Table) => adjusted.table = Some(write),
            Extra::States(states) if !on_is_one => between = Some(states),
            Extra::OnIsOne(solve, states) if on_is_one => {
                adjusted.solve = solve;
                between = Some(states);
            }
            _ => {}
        }
    }
    let (from, to) = (arguments.value(Flag::From), arguments.value(Flag::To));
    if let Some(between) = between.filter(|_| from.or(to).is_some()) {
        adjusted.route = Some(between(from, to)?);
    }
    Ok(adjusted)
}
