//! Questions about one wrong answer, `got`.

use crate::check::run::plan::{Plan, Trial};

/// The significant bits of a float, a double and a long double.
const MANTISSAS: [u32; 3] = [24, 53, 64];
/// A negative number this far from 0 has wrapped around. A small one may be any slip.
const FAR_BELOW_ZERO: u128 = 1 << 24;

/// Whether all that was printed is the answer with some text beside it.
pub fn has_label(expected: &str, got: &str) -> bool {
    let has_text = got.contains(|c: char| c.is_alphabetic() || !c.is_ascii() || ":>?=".contains(c));
    let is_garbage = got.contains(|c: char| c.is_control() && !c.is_whitespace());
    let has_answer = got.split(|c: char| !c.is_ascii_digit()).any(|run| run == expected);
    // Such as "/n".
    let replaces_line_end = got.starts_with(expected) && !got.contains('\n');
    has_text && has_answer && !is_garbage && !replaces_line_end
}

/// Whether the float is the answer to four digits. A wrong value has another cause than its form.
pub fn is_near(expected: &str, got: &str) -> Option<bool> {
    let (expected, got) = (expected.parse::<u128>().ok()?, got.parse::<f64>().ok()?);
    let is_close = |whole: f64| (whole as u128).abs_diff(expected) <= expected / 10_000;
    Some(got >= 0.0 && !got.is_subnormal() && (is_close(got.floor()) || is_close(got.round())))
}

/// Whether it is the answer as some type of float holds it.
pub fn is_rounded(trial: &Trial, got: &str) -> bool {
    let (expected, Ok(got)) = (trial.saturated, got.parse::<u128>()) else { return false };
    let fits = |mantissa| {
        let lost_bits = (u128::BITS - expected.leading_zeros()).saturating_sub(mantissa);
        // The formulas add or take 1 after the power.
        let is_float = |shift| got.wrapping_add_signed(shift).trailing_zeros() >= lost_bits;
        lost_bits > 0 && expected.abs_diff(got) >> lost_bits <= 2 && (-1..=1).any(is_float)
    };
    got != expected && MANTISSAS.into_iter().any(fits)
}

/// The width of the type that overflowed. `place` is that of the smallest failing case.
pub fn overflowed_bits(plan: &Plan, place: usize, got: &str) -> Option<u32> {
    let (trial, is_negative) = (&plan.trials[place], got.starts_with('-'));
    let size: u128 = got.trim_start_matches('-').parse().ok()?;
    let expected = trial.saturated;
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
    [32, 64, 128].into_iter().find(overflows)
}
