//! Answers a stretch of numbers between blanks, as judges send them.
//!
//! Anything unusual or wrong is left to the plain path, which has the messages.

use super::kept::Kept;
use super::marks::{BLOCK, MOST_NUMBERS, Marks, Numerals, STRETCH};
use crate::answer::output::Output;
use crate::answer::reader::cases::Cases;
use std::io;
use std::iter::from_fn;

/// Stands for a pair that is not legal.
const ILLEGAL: u32 = u32::MAX;

pub enum Scan {
    Answered,
    /// Too little is at hand, which costs nothing to find out.
    TooShort,
    Unusual,
}

/// Starts right after a case, and passes over those that it answers.
pub fn scan(
    cases: &mut Cases,
    marks: &mut Marks,
    kept: &mut Kept,
    output: &mut Output,
) -> io::Result<Scan> {
    let per_case = 1 + usize::from(cases.format.pairs);
    let text = &cases.numbers.text;
    let unread = &text.buffer.as_bytes()[text.start..];
    // A number takes two bytes or more, so these cannot reach the next block's T.
    let due = cases.left.min(STRETCH as u64) as usize * per_case * 2;
    let length = STRETCH.min(due).min(unread.len().saturating_sub(2)) / BLOCK * BLOCK;
    if length == 0 {
        return Ok(Scan::TooShort);
    }
    let bytes = &unread[..length + 2];
    let numerals = marks.mark(bytes);
    let whole = marks.count / per_case;
    let count = match numerals {
        Numerals::TwoDigits => answer(cases, marks.short_numbers(), whole, kept, output)?,
        Numerals::Longer => {
            // Read ahead of the copying, which would otherwise wait for each number.
            let room = &mut [0; MOST_NUMBERS];
            answer(cases, marks.long_numbers(bytes, room).iter().copied(), whole, kept, output)?
        }
        Numerals::Unusual => return Ok(Scan::Unusual),
    };
    let Some((taken, line_ends)) = marks.up_to(count * per_case, bytes) else {
        return Ok(Scan::Unusual);
    };
    cases.left -= count as u64;
    cases.numbers.text.start += taken;
    cases.numbers.text.line += line_ends as u64;
    cases.numbers.line = cases.numbers.text.line;
    Ok(Scan::Answered)
}

/// Answers up to the first illegal case, and returns how many that was.
fn answer(
    cases: &Cases,
    mut numbers: impl Iterator<Item = u32> + Clone,
    count: usize,
    kept: &mut Kept,
    output: &mut Output,
) -> io::Result<usize> {
    let (least, most) = (*cases.limits.start(), *cases.limits.end());
    let is_within = move |n: u32| n.wrapping_sub(least) <= most - least;
    if !cases.format.pairs {
        return kept.write_all(numbers, count, is_within, output);
    }
    let sizes = from_fn(move || {
        let (n, k) = (numbers.next()?, numbers.next()?);
        let size = n.wrapping_sub(k);
        // A `k` of 0 or over `n` makes the size `n` or more.
        Some(if size >= n {
            illegal()
        } else if is_within(n) {
            size
        } else {
            illegal()
        })
    });
    kept.write_all(sizes, count, |size| size != ILLEGAL, output)
}

/// As a cold call this stays a branch, which the copying need not wait for.
#[cold]
fn illegal() -> u32 {
    ILLEGAL
}
