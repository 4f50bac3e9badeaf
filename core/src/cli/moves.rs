//! Shows the moves behind an answer: `--moves`, `--html`, `--table`, `--from` and `--to`.

use super::arguments::Arguments;
use super::options::{FROM, HTML, LANG, MOVES, TABLE, TO};
use super::{input::Input, operands, print, stop::Stop};
use crate::answer::case::{Case, Format};
use crate::answer::output::Output;
use crate::answer::reader::fault::Fault;
use crate::moves::list::{MOST_PIECES, MoveList};
use crate::moves::{Moves, Scene, Setup};
use crate::problem::About;
use crate::words::Locale;
use std::io::{self, Write};

/// `on` is the digit for a ring on the bar.
pub fn show(about: &About, format: Format, on: char, arguments: &Arguments) -> Result<(), Stop> {
    let locale = arguments.has(LANG).then_some(arguments.locale()?);
    let (from, to) = (arguments.value(FROM), arguments.value(TO));
    if let Some(between) = about.between.filter(|_| from.or(to).is_some()) {
        return match between(from, to, on)? {
            (_, route) if arguments.has(MOVES) => list(route),
            (_, route) if arguments.has(HTML) => page(about, &route.scene()?, locale),
            (count, _) => print::text(&format!("{count}\n")),
        };
    }
    let inputs = &operands::inputs(&arguments.operands)?;
    if let Some(write) = about.table.filter(|_| arguments.has(TABLE)) {
        return paragraphs(inputs, format, |case, output| write(case.n, output));
    }
    // `n` alone asks for the moves of every disk.
    let is_one_number = arguments.operands.len() == 1 && !inputs[0].is_framed();
    let format = Format { pairs: format.pairs && !is_one_number, ..format };
    // A case for moves is read with `MOST_PIECES` as its limit, so its numbers fit a byte.
    let moves_of = |Case { n, k }| (about.moves)(Setup { n: n as u8, k: k as u8, on });
    match arguments.has(HTML) {
        true => page(about, &only_scene(moves_of, format, inputs)?, locale),
        false => lists(moves_of, format, inputs),
    }
}

fn lists(
    moves_of: impl Fn(Case) -> Box<dyn Moves>,
    format: Format,
    inputs: &[Input],
) -> Result<(), Stop> {
    paragraphs(inputs, format, |case, output| moves_of(case).list(&mut MoveList::new(output)))
}

fn list(moves: Box<dyn Moves>) -> Result<(), Stop> {
    let stdout = &mut io::stdout().lock();
    let mut output = Output::new(stdout);
    let listed = moves.list(&mut MoveList::new(&mut output));
    Ok(listed.and_then(|()| output.flush()).map_err(Fault::Write)?)
}

fn page(about: &About, scene: &Scene, locale: Option<Locale>) -> Result<(), Stop> {
    print::text(&crate::moves::page::page(about.title, about.rule, scene, locale))
}

/// Writes many lines for each case, with an empty line between cases.
fn paragraphs(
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
fn only_scene(
    moves_of: impl Fn(Case) -> Box<dyn Moves>,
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
                scene = Some(moves_of(case).scene().map_err(|why| cases.fault(why))?);
            }
            Ok(())
        })?;
    }
    scene.ok_or_else(|| Stop::Failed(found("none")))
}
