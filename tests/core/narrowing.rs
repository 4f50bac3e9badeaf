//! The search for what is to blame, on made-up programs that take no time and need no process.

use crate::attempt::{Attempt, Ending};
use crate::compare::Comparison;
use crate::narrow::{Blame, narrow};
use std::cell::Cell;
use std::process::ExitStatus;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(8500);
const WHOLE: Blame = Blame::WholeRun { for_its_length: false };

enum Reply {
    Right,
    Wrong,
    Crash,
    /// Right, after this many milliseconds.
    After(u64),
}
use Reply::*;

/// Gets a case and those before it.
type Program = fn(usize, &[usize]) -> Reply;

/// As in C, what was printed is lost unless the program ends well.
fn attempt(program: Program, run: &[usize], limit: Duration) -> Attempt<'static> {
    let (mut printed, mut time, mut ending) =
        (String::new(), Duration::from_millis(2), Ending::Success);
    for (place, &case) in run.iter().enumerate() {
        let reply = program(case, &run[..place]);
        printed += if matches!(reply, Wrong) { "0\n" } else { "1\n" };
        match reply {
            After(wait) => time += Duration::from_millis(wait),
            Crash => ending = Ending::Failure(ExitStatus::default()),
            _ => {}
        }
    }
    if time > limit {
        (time, ending) = (limit, Ending::OutOfTime);
    }
    printed.retain(|_| ending == Ending::Success);
    let output = Comparison { answers: vec!["1"; run.len()], printed };
    let verdict = ending.verdict(&output, false);
    Attempt { run: run.to_vec(), output, stderr: String::new(), ending, time, verdict }
}

/// The blame, the run that is shown, and whether the program was found slow.
fn search(count: usize, program: Program) -> (Blame, Vec<usize>, bool) {
    let failed = attempt(program, &Vec::from_iter(0..count), Duration::from_secs(5));
    let spent = Cell::new(Duration::ZERO);
    let try_run = |run: &[usize], limit| {
        let attempt = attempt(program, run, limit);
        spent.set(spent.get() + attempt.time);
        Ok::<_, ()>(attempt)
    };
    let failure = narrow(&failed, PATIENCE, &try_run).unwrap();
    assert!(spent.get() <= PATIENCE && failure.attempt.gravity() == 2);
    (failure.blame, failure.attempt.run, failure.slow_part.is_some())
}

#[test]
fn a_case_that_fails_alone() {
    let alone = |case| (Blame::Alone, vec![case], false);
    assert_eq!(search(35, |case, _| if case >= 19 { Wrong } else { Right }), alone(19));
    assert_eq!(search(35, |case, _| if case % 11 == 7 { Crash } else { Right }), alone(7));
    assert_eq!(search(35, |_, _| Crash), alone(0));
    assert_eq!(search(35, |_, _| After(99_999)), alone(0));
    assert_eq!(search(10_001, |case, _| After(if case == 7389 { 99_999 } else { 0 })), alone(7389));
}

#[test]
fn a_case_that_fails_after_another() {
    let after = |run: [usize; 2]| (Blame::AfterOthers, run.to_vec(), false);
    assert_eq!(
        search(35, |_, before| if before.is_empty() { Right } else { Wrong }),
        after([0, 1])
    );
    let spoilt: Program =
        |case, before| if case == 30 && before.contains(&4) { Wrong } else { Right };
    assert_eq!(search(35, spoilt), after([4, 30]));
}

#[test]
fn a_run_that_fails_for_its_length() {
    let found = (Blame::WholeRun { for_its_length: true }, Vec::from_iter(0..11), false);
    assert_eq!(search(35, |_, before| if before.len() < 10 { Right } else { Wrong }), found);
    assert_eq!(search(35, |_, before| if before.len() < 10 { Right } else { Crash }), found);
}

#[test]
fn a_crash_of_two_cases_blames_neither() {
    let program: Program =
        |case, before| if case == 9 && before.contains(&2) { Crash } else { Right };
    assert_eq!(search(35, program), (WHOLE, vec![2, 9], false));
}

#[test]
fn a_run_that_is_too_slow_as_a_whole() {
    let all = Vec::from_iter(0..35);
    assert_eq!(search(35, |_, _| After(160)), (WHOLE, all.clone(), true));
    assert_eq!(search(35, |_, _| After(900)), (Blame::SearchStopped, all, true));
}

#[test]
fn a_hang_after_many_cases_is_not_called_slow() {
    let program: Program = |_, before| After(if before.len() == 30 { 99_999 } else { 0 });
    assert_eq!(search(35, program), (WHOLE, Vec::from_iter(0..35), false));
}

#[test]
fn a_time_that_triples_with_each_case_blames_the_largest() {
    let program: Program = |case, _| After(3u64.pow(case as u32) / 1_000_000);
    assert_eq!(search(35, program), (Blame::SearchStopped, vec![34], true));
}
