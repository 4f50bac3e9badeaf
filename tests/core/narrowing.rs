//! The search for what is to blame, on made-up programs that take no time and need no process.

use crate::answer::natural::Natural;
use crate::check::diagnose::narrow::{Blame, narrow};
use crate::check::run::process::{Ending, Limits, Outcome};
use crate::check::run::program::Runnable;
use crate::check::run::refusal::Refusal;
use crate::check::run::{Runner, SLOW, TIME_LIMIT, plan::Plan};
use crate::made_up::{PROBLEM, asking};
use std::cell::Cell;
use std::process::ExitStatus;
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(8500);
const WHOLE: Blame = Blame::WholeRun;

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

/// Adds up the time of its runs.
struct Timed(Program, Cell<Duration>);

/// As in C, what was printed is lost unless the program ends well.
impl Runnable for Timed {
    fn run(&self, input: String, limits: Limits) -> Result<Outcome, Refusal> {
        let run = Vec::from_iter(input.lines().map(|n| n.parse::<usize>().unwrap() - 1));
        let (mut stdout, mut time, mut ending) =
            (String::new(), Duration::from_millis(2), Ending::Success);
        for (place, &case) in run.iter().enumerate() {
            let reply = self.0(case, &run[..place]);
            stdout += if matches!(reply, Wrong) { "0\n" } else { "1\n" };
            match reply {
                After(wait) => time += Duration::from_millis(wait),
                Crash => ending = Ending::Error(ExitStatus::default()),
                _ => {}
            }
        }
        if time > limits.time {
            (time, ending) = (limits.time, Ending::OutOfTime);
        }
        stdout.retain(|_| ending == Ending::Success);
        self.1.set(self.1.get() + time);
        Ok(Outcome { ending, stdout, stderr: String::new(), time })
    }
}

/// The blame, the run that is shown, and whether a part of it was slow.
fn search(count: usize, program: Program) -> (Blame, Vec<usize>, bool) {
    let judge = asking(|_, _| Natural::from(1), count as u32);
    let timed = Timed(program, Cell::default());
    let runner = Runner { plan: &Plan::new(&PROBLEM, Some(&judge)), program: &timed };
    let whole = runner.try_run(&Vec::from_iter(0..count), TIME_LIMIT).unwrap();
    timed.1.take();
    let narrowed = narrow(runner, &whole, PATIENCE).unwrap();
    assert!(timed.1.get() <= PATIENCE && narrowed.smallest.gravity() == 2);
    (narrowed.blame, narrowed.smallest.run, narrowed.slowest_part > Some(SLOW))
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
    let found = (Blame::RunLength, Vec::from_iter(0..11), false);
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
fn a_hang_after_many_cases_has_no_slow_part() {
    let program: Program = |_, before| After(if before.len() == 30 { 99_999 } else { 0 });
    assert_eq!(search(35, program), (WHOLE, Vec::from_iter(0..35), false));
}

#[test]
fn a_time_that_triples_with_each_case_blames_the_largest() {
    let program: Program = |case, _| After(3u64.pow(case as u32) / 1_000_000);
    assert_eq!(search(35, program), (Blame::SearchStopped, vec![34], true));
}

#[test]
fn a_case_that_is_cut_short_for_lack_of_time_is_not_blamed() {
    let program: Program = |case, _| After([950, 950, 950, 950, 4900][case.min(4)]);
    let (blame, run, _) = search(6, program);
    assert!(blame == Blame::SearchStopped && run.len() > 1, "{blame:?} {run:?}");
}
