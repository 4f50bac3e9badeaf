//! The likely cause of a failure, where the program's output shows one.

use super::attempt::{Attempt, Verdict};
use super::narrow::Failure;
use super::plan::Plan;
use super::program::{Ending, Program};
use crate::case::Case;

const COUNT_AS_CASE: &str = "T read as a case. The first number is how many cases follow.";
const ONLY_FIRST: &str = "only the first case answered. Loop over all of them.";
const MISSED_END: &str = "a loop that misses the end of the input. Stop when a read fails.";
const MISSED_ZERO: &str = "a loop that misses the end of the input. Stop at the closing 0.";
const PROMPT: &str = "a prompt or label in the output. Print the answers and nothing else.";
const EXPONENT: &str = "a number printed with an exponent. Keep it in an integer type.";
const DECIMAL_POINT: &str = "a number printed with a decimal point. Keep it in an integer type.";
const FLOATING_POINT: &str = "floating point. A double holds about 16 digits, so avoid pow().";
const OVERFLOW_32: &str = "32-bit overflow. Use 64 bits throughout: long long, 1LL << n and %lld.";
const OVERFLOW_64: &str =
    "64-bit overflow. The answer, or a step on the way to it, needs more bits.";

/// The significant bits of a float, a double and a long double.
const MANTISSAS: [u32; 3] = [24, 53, 64];
/// A negative number this far from 0 has wrapped around. A small one may be any slip.
const FAR_BELOW_ZERO: i128 = -(1 << 24);

/// `failed` is the whole run that failed first, and `failure` its smallest case.
pub fn likely_cause(
    program: &Program,
    plan: &Plan,
    failed: &Attempt,
    failure: &Failure,
) -> Result<Option<&'static str>, String> {
    let is_wrong = failure.attempt.verdict == Verdict::WrongAnswer;
    Ok(if failed.verdict == Verdict::WrongAnswer && answers_the_count(program, plan)? {
        Some(COUNT_AS_CASE)
    } else if goes_on_past_the_end(failed) {
        Some(if plan.judge.ends_at_zero { MISSED_ZERO } else { MISSED_END })
    } else if is_wrong && failed.run.len() > 1 && failed.outcome.words() == failed.answers[..1] {
        Some(ONLY_FIRST)
    } else if is_wrong {
        cause_in_answer(failure.attempt.answers[failure.place], failure.got())
    } else {
        None
    })
}

/// Sends copies of the smallest case, and looks for the answer to their count before theirs.
fn answers_the_count(program: &Program, plan: &Plan) -> Result<bool, String> {
    const COPIES: usize = 5;
    if !plan.format.counted || plan.judge.rows > 0 {
        return Ok(false);
    }
    let smallest = &plan.trials[0];
    let misread = Case { n: COPIES as u32, k: if plan.format.pairs { smallest.case.n } else { 0 } };
    let misread = plan.judge.answer(plan.problem.answer, misread, &[]).to_string();
    let attempt = Attempt::make(program, plan, &[0; COPIES])?;
    let words = attempt.outcome.words();
    Ok(words.first() == Some(&&*misread)
        && words[1..].iter().take(COPIES - 1).all(|&word| word == smallest.answer))
}

/// Whether every answer came right, and the program then acted as if there were more input.
fn goes_on_past_the_end(failed: &Attempt) -> bool {
    let words = failed.outcome.words();
    let Some(extra) = words.strip_prefix(&failed.answers[..]) else { return false };
    let is_number = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    match failed.outcome.ending {
        Ending::OutOfTime | Ending::TooMuchOutput => extra.iter().all(is_number),
        // A failed read leaves the last n in place, or 0.
        Ending::Exited(status) if status.success() => {
            matches!(extra, [one] if *one == "0" || Some(one) == failed.answers.last())
        }
        // What Python and Java say of a read past the end.
        Ending::Exited(_) => ["EOFError", "NoSuchElementException"]
            .iter()
            .any(|name| failed.outcome.stderr.contains(name)),
    }
}

fn cause_in_answer(expected: &str, got: &str) -> Option<&'static str> {
    if let Ok(got) = got.parse() {
        return cause_in_number(expected.parse().ok()?, got);
    }
    let reads_as_float = got.parse::<f64>().is_ok();
    let holds_the_answer =
        got.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == expected);
    let has_text = got.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || ":>?=".contains(c));
    if got.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        None
    } else if reads_as_float && got.contains(['e', 'E']) {
        Some(EXPONENT)
    } else if reads_as_float && got.contains('.') {
        Some(DECIMAL_POINT)
    } else {
        (holds_the_answer && has_text).then_some(PROMPT)
    }
}

fn cause_in_number(expected: i128, got: i128) -> Option<&'static str> {
    let overflows = |bits: u32| {
        let half = 1 << (bits - 1);
        let fits = (-half..2 * half).contains(&got);
        // The sign may have been dropped since, by `abs`.
        let is_congruent = |value: i128| (expected ^ value) % (2 * half) == 0;
        let has_wrapped =
            expected >= half && (is_congruent(got) || is_congruent(got.wrapping_neg()));
        // Converting a float that is too large gives an end of the type's range.
        let is_stuck = expected > got && [half, 2 * half].iter().any(|end| end.abs_diff(got) <= 2);
        fits && (has_wrapped || is_stuck || got < FAR_BELOW_ZERO)
    };
    let is_rounded = |mantissa: u32| {
        let lost_bits = (i128::BITS - expected.leading_zeros()).saturating_sub(mantissa);
        // The formulas add or take 1 after the power.
        let is_float = |shift: i128| got.wrapping_add(shift).trailing_zeros() >= lost_bits;
        lost_bits > 0 && expected.abs_diff(got) >> lost_bits <= 2 && (-1..=1).any(is_float)
    };
    if expected == got {
        None
    } else if MANTISSAS.into_iter().any(is_rounded) {
        Some(FLOATING_POINT)
    } else if overflows(32) {
        Some(OVERFLOW_32)
    } else {
        overflows(64).then_some(OVERFLOW_64)
    }
}
