//! The big-number code on its worst operands, and at every size where it changes course.

use crate::answer::natural::Natural;
use crate::answer::natural::decimal::Decimal;
use crate::answer::natural::ntt::square;
use crate::random::Random;

const NINES: i64 = 999_999;

#[test]
fn squares_match_the_schoolbook() {
    let mut random = Random::new(2);
    for length in 1..=300 {
        let mut terms: Vec<i64> = (0..length).map(|_| random.below(1_000_000) as i64).collect();
        let mut wanted = vec![0; 2 * length - 1];
        for (i, k) in (0..length).flat_map(|i| (0..length).map(move |k| (i, k))) {
            wanted[i + k] += terms[i] * terms[k];
        }
        square(&mut terms);
        assert_eq!(terms, wanted, "length {length}");
    }
}

#[test]
fn all_nines_on_both_sides_of_every_change_of_shape() {
    // A transform has 5 to 16 times 4^i terms, twice the operand's. The last length is the bound.
    let edges = (1..=8).flat_map(|i| (5..=16).map(move |leaf| (leaf << (2 * i)) / 2));
    let lengths = edges.flat_map(|edge| [edge, edge + 1]).filter(|&length| length < 423_901);
    for length in lengths.chain([423_901]) {
        let mut terms = vec![NINES; length];
        square(&mut terms);
        let wanted = (1..2 * length).map(|at| at.min(2 * length - at) as i64 * NINES * NINES);
        assert!(terms.into_iter().eq(wanted), "length {length}");
    }
}

#[test]
fn carries_run_through_all_nines() {
    for digits in 1..=400 {
        let mut number = Decimal::new(0);
        for _ in 0..digits {
            number.multiply(10);
            number.add(9);
        }
        number.square_times(1);
        let wanted = format!("{}8{}1", "9".repeat(digits - 1), "0".repeat(digits - 1));
        assert_eq!(number.to_string(), wanted);
    }
}

#[test]
fn borrows_and_carries_cross_every_limb() {
    for digits in (1..100).chain([1535, 1536, 1537, 3072, 3073]) {
        let nines = || Natural::power(10, digits as u32).plus(-1);
        assert_eq!(nines().to_string(), "9".repeat(digits));
        assert_eq!(nines().plus(1).to_string(), format!("1{}", "0".repeat(digits)));
        assert_eq!(nines().divided_by(9).to_string(), "1".repeat(digits));
        assert_eq!(nines().plus(1).divided_by(3).to_string(), "3".repeat(digits));
        assert_eq!(nines().times(0).to_string(), "0");
    }
}

#[test]
fn nothing_wraps_at_the_edge_of_u128() {
    let two_to_128 = "340282366920938463463374607431768211456";
    assert_eq!(Natural::from(u128::MAX).plus(1).to_string(), two_to_128);
    assert_eq!(Natural::power(2, 97).times(1 << 31).to_string(), two_to_128);
}

#[test]
#[should_panic(expected = "P / BASE / BASE")]
fn a_square_past_the_bound_is_never_attempted() {
    Natural::power(10, 2 * 6 * 423_901);
}
