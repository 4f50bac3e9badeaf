//! Cases to answers. Short ones are kept as text.
// Only the general Rust file and the tests compile this: the binaries have `fast` in its place.

use super::case::{Answer, Format, LIMIT};
use super::cases::Cases;
use super::drive::drive;
use super::fault::{Fault, complain};
use std::cell::RefCell;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Covers n <= 10000, the widest range in which a judge sends many cases.
const KEPT_SIZES: usize = 10_001;
const LONGEST_KEPT: usize = 256;

pub fn main(name: &str, format: Format, answer: Answer) -> ExitCode {
    let outcome = drive(io::stdin().lock(), BufWriter::new(io::stdout().lock()), |text, output| {
        answer_all(&mut Cases::new(text, format, 0..=LIMIT), output, answer)
    });
    match outcome {
        Err(fault) if !fault.is_closed_pipe() => {
            complain(name, &fault.to_string());
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

pub fn answer_all(
    cases: &mut Cases,
    output: &RefCell<impl Write>,
    answer: Answer,
) -> Result<(), Fault> {
    let mut kept: Vec<Option<String>> = vec![None; KEPT_SIZES];
    while let Some(case) = cases.read()? {
        let mut output = output.borrow_mut();
        let written = match kept.get_mut(case.size() as usize) {
            Some(slot) => {
                let line = slot.take().unwrap_or_else(|| format!("{}\n", answer(case.size())));
                let written = output.write_all(line.as_bytes());
                *slot = Some(line).filter(|line| line.len() <= LONGEST_KEPT);
                written
            }
            None => writeln!(output, "{}", answer(case.size())),
        };
        written.map_err(Fault::Write)?;
    }
    Ok(())
}
