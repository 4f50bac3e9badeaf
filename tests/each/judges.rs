//! `--judge`: each judge's format and limits.

use crate::SUBJECT;
use crate::support::judge::{Case, Frame, Judge, output};
use crate::support::run::*;
use assert_cmd::assert::Assert;

fn feed_to(judge: &Judge, input: &str) -> Assert {
    binary().args(["--judge", judge.id]).write_stdin(input).assert()
}

#[test]
fn all_cases_in_one_run_match_the_recurrences() {
    for judge in SUBJECT.judges {
        let cases = (judge.cases)(judge);
        compare(&printed(feed_to(judge, &judge.input(&cases))), &output(&cases)).unwrap();
    }
}

#[test]
fn the_statements_sample_passes_as_saved_on_windows_and_as_arguments() {
    for judge in SUBJECT.judges {
        let (input, answers) = judge.sample;
        let saved = utf16(&format!("Sample Input\r\n{input}"), u16::to_le_bytes);
        let id = judge.id.to_uppercase();
        binary().args(["--judge", &id]).write_stdin(saved).assert().success().stdout(answers);
        let bare = match judge.frame {
            Frame::Bare => input,
            Frame::Counted => input.split_once('\n').unwrap().1,
            Frame::ClosedByZero => input.strip_suffix("0\n").unwrap(),
        };
        with(&format!("--judge={id} {bare}")).success().stdout(answers);
    }
}

#[test]
fn a_case_outside_the_limits_is_refused() {
    for judge in SUBJECT.judges {
        let (least, most) = (*judge.limits.start(), *judge.limits.end());
        let mut faults = vec![(most + 1, format!("n must be at most {most}, found {}", most + 1))];
        faults.extend((least > 0).then(|| (0, "n must be at least 1, found 0".to_string())));
        // Enough around the fault for the fast path to meet it.
        let good = vec![(judge.cases)(judge).swap_remove(1); 3000];
        for (n, message) in faults {
            bad_input(with(&format!("--judge {} {n} 1", judge.id)), "", &message);
            if n > 0 || judge.frame != Frame::ClosedByZero {
                let bad = [Case { text: format!("{n} 1"), answer: String::new() }];
                let input = judge.input(&[&good, &bad[..], &good].concat());
                bad_input(feed_to(judge, &input), &output(&good), &message);
            }
        }
    }
}

#[test]
fn the_help_and_a_wrong_id_list_the_judges() {
    let ids = Vec::from_iter(SUBJECT.judges.iter().map(|judge| judge.id)).join(", ");
    assert!(printed(with("--help")).contains(&format!(": {ids}\n")));
    wrong_use(with("--judge hdu1000"), &format!("--judge takes {ids}, found \"hdu1000\""));
}

#[test]
fn a_judge_goes_with_no_other_kind_of_output() {
    for option in ["--moves", "--html"].iter().chain(SUBJECT.extras) {
        wrong_use(
            with(&format!("--judge {} {option} 1", SUBJECT.judges[0].id)),
            "exclude each other",
        );
    }
}
