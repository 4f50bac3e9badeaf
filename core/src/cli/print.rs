//! Prints the answers to an input's cases, or a text.

use super::input::Input;
use super::stop::Stop;
use crate::answer::case::{Format, LIMIT};
use crate::answer::fast::answer_all;
use crate::answer::fast::kept::MOST_BYTES;
use crate::answer::reader::{cases::Cases, fault::Fault};
use crate::problem::{Problem, judge::Judge};
use std::io::{self, Write};

pub fn text(text: &str) -> Result<(), Stop> {
    Ok(io::stdout().write_all(text.as_bytes()).map_err(Fault::Write)?)
}

pub fn answers(problem: &Problem, format: Format, input: &Input) -> Result<(), Stop> {
    input.read(format, 0..=LIMIT, |cases, output| {
        answer_all(cases, output, problem.answer, MOST_BYTES)
    })
}

pub fn judged(judge: &Judge, problem: &Problem, input: &Input) -> Result<(), Stop> {
    let ends_at_zero = judge.variant.ends_at_zero && input.is_framed();
    let least = if ends_at_zero { 0 } else { *judge.limits.start() };
    input.read(judge.format(problem.format), least..=*judge.limits.end(), |cases, output| {
        if judge.variant.other_answer.is_none() && !ends_at_zero {
            return answer_all(cases, output, problem.answer, MOST_BYTES);
        }
        let read = if ends_at_zero { Cases::read_unless_zero } else { Cases::read };
        while let Some(case) = read(cases)? {
            let answer =
                judge.answer(problem.answer, case, &cases.bits(judge.variant.rows * case.n)?);
            writeln!(output.borrow_mut(), "{answer}").map_err(Fault::Write)?;
        }
        Ok(())
    })
}
