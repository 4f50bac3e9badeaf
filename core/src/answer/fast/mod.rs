//! How the binaries answer: a stretch at a time where they can, and otherwise case by case.

pub mod kept;
pub mod marks;
pub mod scan;
mod store;
mod word;

use crate::answer::case::Answer;
use crate::answer::output::Output;
use crate::answer::reader::cases::Cases;
use crate::answer::reader::fault::Fault;
use kept::Kept;
use marks::Marks;
use scan::{Scan, scan};
use std::cell::RefCell;
use std::io::{self, Write};

/// After an unusual stretch, the plain path takes this many cases. So an input that is
/// unusual throughout pays little for being scanned.
const PLAIN_TURN: u32 = 1024;

/// Keeps answers in at most `most_bytes`.
pub fn answer_all(
    cases: &mut Cases,
    output: &RefCell<Output>,
    answer: Answer,
    most_bytes: usize,
) -> Result<(), Fault> {
    // A single case, which may be a huge one, should not pay for keeping its answer.
    let Some(first) = cases.read()? else { return Ok(()) };
    writeln!(output.borrow_mut(), "{}", answer(first.size())).map_err(Fault::Write)?;
    let mut kept = None;
    let mut marks = Marks::NONE;
    let mut plain_cases_left = 1;
    while let Some(case) = cases.read()? {
        let output = &mut *output.borrow_mut();
        let kept = kept.get_or_insert_with(|| Kept::new(answer, most_bytes));
        kept.write(case.size(), output).map_err(Fault::Write)?;
        plain_cases_left -= 1;
        if plain_cases_left == 0 {
            plain_cases_left =
                answer_stretches(cases, &mut marks, kept, output).map_err(Fault::Write)?;
        }
    }
    Ok(())
}

/// Goes as far as the scanner can. Returns how many cases the plain path should take next.
fn answer_stretches(
    cases: &mut Cases,
    marks: &mut Marks,
    kept: &mut Kept,
    output: &mut Output,
) -> io::Result<u32> {
    loop {
        match scan(cases, marks, kept, output)? {
            Scan::Answered => {}
            Scan::TooShort => return Ok(1),
            Scan::Unusual => return Ok(PLAIN_TURN),
        }
    }
}
