//! What one wrong answer shows by its form and its digits.

use super::attempt::Attempt;
use super::cause::Cause;
use super::plan::Plan;

/// The significant bits of a float, a double and a long double.
const MANTISSAS: [u32; 3] = [24, 53, 64];
/// A negative number this far from 0 has wrapped around. A small one may be any slip.
const FAR_BELOW_ZERO: u128 = 1 << 24;

/// `attempt` is of the smallest failing case, alone.
pub fn slip_in_answer(plan: &Plan, attempt: &Attempt) -> Option<Cause> {
    let (expected, got) = attempt.output.last_pair();
    let first = attempt.output.words().first().and_then(|word| word.parse::<i128>().ok());
    match plan.judge.modulus.zip(first) {
        Some((modulus, ..0)) => return Some(Cause::BelowZero(modulus)),
        Some((modulus, got)) if got >= modulus.into() => {
            let is_congruent = (got % i128::from(modulus)).to_string() == expected;
            return is_congruent.then_some(Cause::PastModulus(modulus));
        }
        _ => {}
    }
    let (digits, is_negative) = got.strip_prefix('-').map_or((got, false), |size| (size, true));
    match digits.parse() {
        Ok(size) if got != expected => slip_in_number(plan, attempt.run[0], size, is_negative),
        Ok(_) => None,
        Err(_) => slip_in_text(expected, got),
    }
}

fn slip_in_text(expected: &str, got: &str) -> Option<Cause> {
    let reads_as_float = got.parse::<f64>().is_ok();
    let holds_the_answer =
        got.split(|c: char| !c.is_ascii_digit()).any(|digits| digits == expected);
    let has_text = got.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || ":>?=".contains(c));
    if got.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        None
    } else if reads_as_float && got.contains(['e', 'E']) {
        Some(Cause::Exponent)
    } else if reads_as_float && got.contains('.') {
        // A wrong value has another cause than its point.
        let whole_part = got.split('.').next().and_then(|digits| digits.parse::<u128>().ok());
        (whole_part?.abs_diff(expected.parse().ok()?) <= 1).then_some(Cause::DecimalPoint)
    } else {
        (holds_the_answer && has_text).then_some(Cause::Prompt)
    }
}

fn slip_in_number(plan: &Plan, place: usize, size: u128, is_negative: bool) -> Option<Cause> {
    let trial = &plan.trials[place];
    let expected = trial.saturated();
    let low_bits = (trial.answer.bytes())
        .fold(0u128, |low, digit| low.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    // The smaller cases came right, so the program's type holds their answers.
    let largest_right = plan.largest_answer(place);
    let overflows = |&bits: &u32| {
        let (half, most) = (1 << (bits - 1), u128::MAX >> (128 - bits));
        // The sign may have been dropped since, by `abs`.
        let has_wrapped =
            [size, size.wrapping_neg()].iter().any(|got| (got ^ low_bits) & most == 0);
        // Converting a float that is too large gives an end of the type's range.
        let is_stuck = expected > size && [half, most].iter().any(|end| end.abs_diff(size) <= 3);
        // A step on the way may overflow where the answer fits.
        let is_near = largest_right >= half / 8 || trial.case.n.abs_diff(bits) <= 2;
        let shows = (expected >= half && (has_wrapped || is_stuck))
            || (is_near && size > FAR_BELOW_ZERO && (is_negative || has_wrapped));
        shows && size <= most && largest_right <= most
    };
    let is_rounded = |mantissa: u32| {
        let lost_bits = (u128::BITS - expected.leading_zeros()).saturating_sub(mantissa);
        // The formulas add or take 1 after the power.
        let is_float = |shift| size.wrapping_add_signed(shift).trailing_zeros() >= lost_bits;
        lost_bits > 0 && expected.abs_diff(size) >> lost_bits <= 2 && (-1..=1).any(is_float)
    };
    if !is_negative && expected != size && MANTISSAS.into_iter().any(is_rounded) {
        return Some(Cause::FloatingPoint);
    }
    [32, 64, 128].into_iter().find(overflows).map(Cause::Overflow)
}
