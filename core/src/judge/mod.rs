//! The judge path: bytes -> characters -> numbers -> cases -> answers, in constant memory.

pub mod cases;
pub mod decimal;
pub mod fast;
pub mod fault;
pub mod heading;
pub mod natural;
pub mod number;
pub mod output;
pub mod text;
pub mod transform;

use self::cases::{Cases, Format};
use self::fast::FastPath;
use self::fault::Fault;
use self::natural::Natural;
use self::text::Text;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The largest `n`.
pub const LIMIT: u32 = 10_000_000;

/// A formula in `n`, or in `n - k` where cases are pairs.
pub type Answer = fn(u32) -> Natural;

/// Answers standard input.
pub fn main(name: &str, format: Format, answer: Answer) -> ExitCode {
    let (input, output) = (&mut io::stdin().lock(), &mut io::stdout().lock());
    match with_cases(input, output, format, LIMIT, |cases| answer_all(cases, answer)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(fault) => fault.report(name, "", "line"),
    }
}

/// Gives `work` the cases in `source`. What it writes reaches `sink` even if it then fails.
pub fn with_cases(
    source: &mut dyn Read,
    sink: &mut dyn Write,
    format: Format,
    limit: u32,
    work: impl FnOnce(&mut Cases) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let mut text = Text::open(source, sink)?;
    heading::skip(&mut text)?;
    let mut cases = Cases::new(text, format, limit);
    let outcome = work(&mut cases);
    cases.text.output.flush().map_err(Fault::Write).and(outcome)
}

pub fn answer_all(cases: &mut Cases, answer: Answer) -> Result<(), Fault> {
    let mut fast = FastPath::new(answer);
    // The fast path is tried less and less often while it declines.
    let (mut wait, mut next_wait) = (0, 1);
    while let Some(case) = cases.read()? {
        let size = case.n - case.k;
        let written = match fast.line(size) {
            [] => writeln!(cases.text.output, "{}", answer(size)),
            line => cases.text.output.write_all(line),
        };
        written.map_err(Fault::Write)?;
        if wait == 0 {
            while fast.answer(cases).map_err(Fault::Write)? {
                next_wait = 1;
            }
            (wait, next_wait) = (next_wait, 1024.min(next_wait * 2));
        }
        wait -= 1;
    }
    Ok(())
}
