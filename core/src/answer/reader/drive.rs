//! A run, which owns both the reader and the writer.

use super::cases::Cases;
use super::decode::Decoder;
use super::fault::{Fault, appended};
use super::text::Text;
use crate::answer::case::Format;
use std::cell::RefCell;
use std::io::{Read, Write};
use std::ops::RangeInclusive;

/// Lends `work` the cases of `source`, and `output`. That is flushed before every wait for
/// input, and at the end even if `work` fails, so no answer is held back or lost.
pub fn drive<W: Write>(
    source: impl Read,
    format: Format,
    limits: RangeInclusive<u32>,
    output: W,
    work: impl FnOnce(&mut Cases, &RefCell<W>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let output = RefCell::new(output);
    let flush = || output.borrow_mut().flush().map_err(Fault::Write);
    let mut decoder = Decoder::new(source);
    let mut refill = |text: &mut String| {
        flush()?;
        decoder.read_into(text).map_err(Fault::Read)
    };
    let mut cases = Cases::new(Text::new(&mut refill), format, limits);
    let outcome = work(&mut cases, &output);
    flush().and(outcome)?;
    // Appended cases look like words, and so may have been skipped.
    let last_line = cases.numbers.text.line;
    decoder.eight_bit_end().map_or(Ok(()), |last| Err(appended(last_line, last)))
}
