//! The closed forms against the plain recurrences.

use crate::support::count::Fingerprint;
use crate::support::random::Random;
use crate::support::run::*;
use crate::{SUBJECT, recurrence};

fn check(sizes: &[u32]) {
    compare(&printed(feed(input(sizes))), &expected(sizes)).unwrap();
}

#[test]
fn every_size_to_far_past_u128() {
    check(&(0..=SUBJECT.last_in_u128 + 4000).collect::<Vec<_>>());
}

#[test]
fn u128_ends_where_the_docs_say() {
    let fits = |size| printed(with(&case(size))).trim_end().parse::<u128>().is_ok();
    assert!(fits(SUBJECT.last_in_u128) && !fits(SUBJECT.last_in_u128 + 1));
}

#[test]
fn long_runs_of_small_cases() {
    let mut random = Random::new(1);
    let mut sizes = Vec::new();
    // Each bound in turn, so that every length of answer is some stretch's longest.
    for bound in 1..=102 {
        sizes.extend((0..2500).map(|_| random.below(bound) as u32));
    }
    check(&sizes);
}

#[test]
fn huge_answers_have_the_right_length_and_remainders() {
    check_huge(&[99_999, 100_000, 1_000_001]);
}

#[test]
#[ignore = "runs the recurrence for ten million steps"]
fn so_has_the_answer_at_the_limit() {
    check_huge(&[10_000_000 - u32::from(SUBJECT.pairs)]);
}

/// `sizes` are in rising order.
fn check_huge(sizes: &[u32]) {
    let limit = sizes[sizes.len() - 1];
    let output = printed(feed(input(sizes)));
    let mut lines = output.lines();
    for (size, fingerprint) in (0..=limit).zip(recurrence::<Fingerprint>()) {
        if sizes.contains(&size) {
            fingerprint.assert_matches(lines.next().unwrap());
        }
    }
    assert_eq!(lines.next(), None);
}
