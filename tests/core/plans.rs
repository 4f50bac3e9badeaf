//! Which cases `--check` tries, and in which order.

use crate::answer::natural::Natural;
use crate::check::run::plan::Plan;
use crate::made_up::{PROBLEM, asking, sending_at_most, up_to};
use crate::problem::judge::Judge;
use std::collections::BTreeSet;

/// The `n` of each case in each run.
fn runs(judge: &Judge) -> Vec<Vec<u32>> {
    let plan = Plan::new(&PROBLEM, Some(judge));
    let sizes = |run: &Vec<usize>| run.iter().map(|&at| plan.trials[at].case.n).collect();
    plan.runs().iter().map(sizes).collect()
}

#[test]
fn every_case_comes_in_rising_order_and_then_shuffled_with_repeats() {
    let [rising, shuffled] = &runs(&up_to(35))[..] else { panic!("two runs") };
    assert_eq!(*rising, Vec::from_iter(1..=35));
    assert_eq!(shuffled[..3], [35, 1, 1]);
    let rest = &shuffled[3..];
    assert_eq!(BTreeSet::from_iter(rest), BTreeSet::from_iter(rising));
    let falls = rest.windows(2).filter(|two| two[0] > two[1]).count();
    assert!((45..=60).contains(&rest.len()) && falls > 18, "{rest:?}");
}

#[test]
fn a_wide_range_gets_its_edges_and_the_same_seeded_sizes_each_time() {
    const MOST: u32 = 987_654_321;
    let judge = asking(|_, _| Natural::from(0), MOST);
    let sizes = &runs(&judge)[0];
    let edges = (1..=71).chain(126..=129).chain([100, 1000, MOST - 1, MOST]);
    let edges = Vec::from_iter(edges.chain((4..=8).map(|digits| 10u32.pow(digits))));
    assert!(edges.iter().all(|n| sizes.contains(n)), "{sizes:?}");
    let seeded = Vec::from_iter(sizes.iter().filter(|n| !edges.contains(n)));
    assert!(seeded.len() == 10 && *seeded[0] < MOST / 2 && *seeded[9] > MOST / 2, "{seeded:?}");
    assert_eq!(runs(&judge), runs(&judge));
}

#[test]
fn rows_of_digits_are_all_off_all_on_one_at_either_end_and_mixed() {
    let mut judge = asking(|_, _| Natural::from(0), 64);
    judge.variant.rows = 1;
    let plan = Plan::new(&PROBLEM, Some(&judge));
    let rows = plan.trials.iter().filter_map(|trial| trial.text.strip_prefix("64\n"));
    let rows = Vec::from_iter(rows.map(|row| row.trim_end().replace(' ', "")));
    let zeros = "0".repeat(63);
    for row in [format!("0{zeros}"), format!("1{zeros}"), format!("{zeros}1"), "1".repeat(64)] {
        assert!(rows.contains(&row), "{row}");
    }
    assert!(rows.iter().any(|row| (16..48).contains(&row.matches('1').count())), "{rows:?}");
}

#[test]
fn a_judge_with_one_case_a_run_gets_each_once() {
    assert_eq!(runs(&sending_at_most(1, 3)), [[1], [2], [3]]);
}
