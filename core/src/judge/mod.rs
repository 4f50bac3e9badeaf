//! The judge path: bytes -> characters -> numbers -> cases -> answers, in constant memory.

pub mod cases;
pub mod fault;
pub mod heading;
pub mod number;
pub mod output;
pub mod text;

use self::cases::{Cases, Format};
use self::fault::Fault;
use self::text::Text;
use std::io::{self, Read, Write};
use std::process::ExitCode;

/// The largest `n`.
pub const LIMIT: u32 = 10_000_000;

/// A formula in `n`, or in `n - k` where cases are pairs.
pub type Answer = fn(u32) -> Option<u128>;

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
    while let Some(case) = cases.read()? {
        let too_large = || cases.fault(format!("the answer for n = {} passes 128 bits", case.n));
        let answer = answer(case.n - case.k).ok_or_else(too_large)?;
        writeln!(cases.text.output, "{answer}").map_err(Fault::Write)?;
    }
    Ok(())
}
