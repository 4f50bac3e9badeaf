//! What to print for the cases.

use super::source::Source;
use crate::judge::cases::{Case, Cases, Format};
use crate::judge::fault::Fault;
use crate::judge::output::Output;
use crate::judge::{self, LIMIT};
use crate::page::page;
use crate::problem::{Problem, WriteTable};
use crate::solution::{MOST_PIECES, MoveList, Solution};
use std::io::{self, Write};

#[derive(Clone, Copy)]
pub enum Task {
    Answers,
    Moves,
    Page,
    Table(WriteTable),
}

/// A fault, and the source that was being read.
type Failure<'a> = (&'a Source, Fault);

impl Task {
    pub fn run<'a>(
        self,
        problem: &Problem,
        format: Format,
        sources: &'a [Source],
    ) -> Result<(), Failure<'a>> {
        match self {
            Task::Answers => {
                read_all(sources, format, LIMIT, |cases| judge::answer_all(cases, problem.answer))
            }
            Task::Moves => paragraphs(sources, format, |case, output| {
                solve(problem, case).list(&mut MoveList::new(output))
            }),
            Task::Page => one_page(problem, format, sources),
            Task::Table(write) => paragraphs(sources, format, |case, output| write(case.n, output)),
        }
    }
}

/// Lists a solution that came from the options, with no input behind it.
pub fn list_alone(solution: Box<dyn Solution>) -> io::Result<()> {
    let stdout = &mut io::stdout().lock();
    let mut output = Output::new(stdout);
    solution.list(&mut MoveList::new(&mut output))?;
    output.flush()
}

/// The case was read with `MOST_PIECES` as its limit, so its numbers fit a byte.
fn solve(problem: &Problem, case: Case) -> Box<dyn Solution> {
    (problem.solution)(case.n as u8, case.k as u8)
}

fn read_all(
    sources: &[Source],
    format: Format,
    limit: u32,
    mut work: impl FnMut(&mut Cases) -> Result<(), Fault>,
) -> Result<(), Failure<'_>> {
    sources.iter().try_for_each(|source| {
        source.read(format, limit, &mut work).map_err(|fault| (source, fault))
    })
}

/// Writes many lines for each case, with an empty line between cases.
fn paragraphs(
    sources: &[Source],
    format: Format,
    write: impl Fn(Case, &mut Output) -> io::Result<()>,
) -> Result<(), Failure<'_>> {
    let mut gap = "";
    read_all(sources, format, MOST_PIECES, |cases| {
        while let Some(case) = cases.read()? {
            let output = &mut cases.text.output;
            output
                .write_all(gap.as_bytes())
                .and_then(|()| write(case, output))
                .map_err(Fault::Write)?;
            gap = "\n";
        }
        Ok(())
    })
}

/// Prints nothing until all the input is known to hold exactly one case that fits a page.
fn one_page<'a>(
    problem: &Problem,
    format: Format,
    sources: &'a [Source],
) -> Result<(), Failure<'a>> {
    let (mut scene, mut last_line) = (None, 1);
    read_all(sources, format, MOST_PIECES, |cases| {
        while let Some(case) = cases.read()? {
            if scene.is_some() {
                return Err(
                    cases.fault("--html plays exactly one case, found a second".to_string())
                );
            }
            scene = Some(solve(problem, case).scene().map_err(|why| cases.fault(why))?);
        }
        last_line = cases.line;
        Ok(())
    })?;
    let written = match scene {
        Some(scene) => {
            io::stdout().write_all(page(problem, &scene).as_bytes()).map_err(Fault::Write)
        }
        None => {
            Err(Fault::Input(last_line, "--html plays exactly one case, found none".to_string()))
        }
    };
    written.map_err(|fault| (&sources[sources.len() - 1], fault))
}
