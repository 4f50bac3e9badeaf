//! A run, which owns both the reader and the writer.

use super::decode::Decoder;
use super::fault::Fault;
use super::text::Text;
use std::cell::RefCell;
use std::io::{Read, Write};

/// Lends `work` the text of `source`, and `output`. That is flushed before every wait for
/// input, and at the end even if `work` fails, so no answer is held back or lost.
pub fn drive<W: Write>(
    source: impl Read,
    output: W,
    work: impl FnOnce(Text, &RefCell<W>) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let output = RefCell::new(output);
    let flush = || output.borrow_mut().flush().map_err(Fault::Write);
    let mut decoder = Decoder::new(source);
    let mut refill = |text: &mut String| {
        flush()?;
        decoder.read_into(text).map_err(Fault::Read)
    };
    let outcome = work(Text::new(&mut refill), &output);
    flush().and(outcome)
}
