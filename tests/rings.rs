pub mod shared;
pub mod support;

use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::rules::ring_distances;
use support::run::*;

const SUBJECT: Subject =
    Subject { counted: false, pairs: false, judge_limit: 64, last_in_u128: 128 };

/// f(n) = f(n-1) + 2f(n-2) + 1.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    let next = |(a, b): &(N, N)| Some((b.clone(), b.plus(&a.twice()).plus(&N::of(1))));
    successors(Some((N::of(0), N::of(1))), next).map(|pair| pair.0)
}

#[test]
fn answers_match_a_search_over_the_rules() {
    for rings in 0..=12 {
        let fewest = ring_distances(&"0".repeat(rings))[&"1".repeat(rings)];
        with(&rings.to_string()).success().stdout(format!("{fewest}\n"));
    }
}

#[test]
fn the_real_puzzle_and_the_first_answer_past_u64() {
    with("9 65").success().stdout("341\n24595658764946068821\n");
}

#[test]
fn counted_reads_blocks() {
    binary().arg("--counted").write_stdin("3\n3\n5\n9\n").assert().success().stdout("5\n21\n341\n");
    with("--counted 3 5").success().stdout("5\n21\n");
    shared::counted::check_blocks(&["--counted"]);
}

#[test]
fn the_counted_submissions_solve_luogu() {
    let ten_largest = format!("10\n{}", "100000\n".repeat(10));
    let wanted = printed(with("100000")).repeat(10);
    for built in shared::submit::build_rust("--counted") {
        program(built).write_stdin(&*ten_largest).assert().success().stdout(wanted.clone());
    }
    #[cfg(unix)]
    for built in shared::submit::build_c("--counted") {
        program(built).write_stdin("3\n3\n5\n9\n").assert().success().stdout("5\n21\n341\n");
    }
}
