//! What to print for the cases.

use super::input::Input;
use super::stop::Stop;
use crate::answer::case::{Case, Format, LIMIT};
use crate::answer::fast::answer_all;
use crate::answer::fast::kept::MOST_BYTES;
use crate::answer::output::Output;
use crate::answer::reader::{cases::Cases, fault::Fault};
use crate::moves::list::{MOST_PIECES, MoveList};
use crate::moves::{Scene, Solution};
use crate::problem::judge::Judge;
use crate::problem::{About, Problem};
use crate::words::Locale;
use std::io::{self, Write};

pub fn text(text: &str) -> Result<(), Stop> {
    Ok(io::stdout().write_all(text.as_bytes()).map_err(Fault::Write)?)
}

pub fn answers(problem: &Problem, format: Format, input: &Input) -> Result<(), Stop> {
    input.read(format, 0..=LIMIT, |cases, output| {
        answer_all(cases, output, problem.answer, MOST_BYTES)
    })
}

pub fn lists(
    solve: impl Fn(Case) -> Box<dyn Solution>,
    format: Format,
    inputs: &[Input],
) -> Result<(), Stop> {
    paragraphs(inputs, format, |case, output| solve(case).list(&mut MoveList::new(output)))
}

pub fn list(solution: Box<dyn Solution>) -> Result<(), Stop> {
    let stdout = &mut io::stdout().lock();
    let mut output = Output::new(stdout);
    let listed = solution.list(&mut MoveList::new(&mut output));
    Ok(listed.and_then(|()| output.flush()).map_err(Fault::Write)?)
}

pub fn page(about: &About, scene: &Scene, locale: Option<Locale>) -> Result<(), Stop> {
    text(&crate::moves::page::page(about.title, about.rule, scene, locale))
}

pub fn judged(judge: &Judge, problem: &Problem, input: &Input) -> Result<(), Stop> {
    let ends_at_zero = judge.form.ends_at_zero && input.is_framed();
    let least = if ends_at_zero { 0 } else { *judge.limits.start() };
    input.read(judge.format(problem.format), least..=*judge.limits.end(), |cases, output| {
        if judge.form.own_answer.is_none() && !ends_at_zero {
            return answer_all(cases, output, problem.answer, MOST_BYTES);
        }
        let read = if ends_at_zero { Cases::read_unless_zero } else { Cases::read };
        while let Some(case) = read(cases)? {
            let answer = judge.answer(problem.answer, case, &cases.bits(judge.form.rows * case.n)?);
            writeln!(output.borrow_mut(), "{answer}").map_err(Fault::Write)?;
        }
        Ok(())
    })
}

/// Writes many lines for each case, with an empty line between cases.
pub fn paragraphs(
    inputs: &[Input],
    format: Format,
    write: impl Fn(Case, &mut Output) -> io::Result<()>,
) -> Result<(), Stop> {
    let mut gap = "";
    inputs.iter().try_for_each(|input| {
        input.read(format, 0..=MOST_PIECES, |cases, output| {
            while let Some(case) = cases.read()? {
                let output = &mut *output.borrow_mut();
                output.write_all(gap.as_bytes()).map_err(Fault::Write)?;
                write(case, output).map_err(Fault::Write)?;
                gap = "\n";
            }
            Ok(())
        })
    })
}

/// Reads all the input, which must hold exactly one case that fits a page.
pub fn only_scene(
    solve: impl Fn(Case) -> Box<dyn Solution>,
    format: Format,
    inputs: &[Input],
) -> Result<Scene, Stop> {
    let found = |what| format!("--html plays exactly one case, found {what}");
    let mut scene = None;
    for input in inputs {
        input.read(format, 0..=MOST_PIECES, |cases, _| {
            while let Some(case) = cases.read()? {
                if scene.is_some() {
                    return Err(cases.fault(found("a second")));
                }
                scene = Some(solve(case).scene().map_err(|why| cases.fault(why))?);
            }
            Ok(())
        })?;
    }
    scene.ok_or_else(|| Stop::Failed(found("none")))
}
