//! How the binaries answer: by the fast path where it can, and otherwise case by case.

pub mod stretch;

use crate::natural::Natural;
use crate::output::Output;
use crate::plain::cases::Cases;
use crate::plain::fault::Fault;
use std::cell::RefCell;
use std::io::Write;
use stretch::FastPath;

/// A formula in `n`, or in `n - k` where cases are pairs.
pub type Answer = fn(u32) -> Natural;

/// The fast path is tried after one case in this many, so that a refusal costs little.
const PLAIN_TURN: usize = 32;

pub fn answer_all(
    cases: &mut Cases,
    output: &RefCell<Output>,
    answer: Answer,
) -> Result<(), Fault> {
    let mut fast = FastPath::new(answer);
    for turn in (0..PLAIN_TURN).cycle() {
        let Some(case) = cases.read()? else { break };
        let output = &mut *output.borrow_mut();
        let written = match fast.line(case.size()) {
            [] => writeln!(output, "{}", answer(case.size())),
            line => output.write_all(line),
        };
        written.map_err(Fault::Write)?;
        if turn == 0 {
            while let Some(scanned) = fast.answer(cases.unread(), output).map_err(Fault::Write)? {
                cases.pass_over(scanned);
            }
        }
    }
    Ok(())
}
