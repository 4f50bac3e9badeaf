//! `--check` on each judge. `solutions.rs` has it accept the right ones.

use crate::SUBJECT;
use crate::support::run::*;
use crate::support::slip::{Slip, check_slip, rejection};

#[test]
fn each_wrong_solution_gets_its_verdict_case_and_cause() {
    for Slip { judge, name, verdict, input, cause } in SUBJECT.slips {
        let report = rejection(check_slip(judge, &[name]));
        let judge = SUBJECT.judges.iter().find(|known| known.id == *judge).unwrap();
        let start = format!("{verdict} on {}\ninput:    {input}", judge.name);
        let rest = report.strip_prefix(&start).unwrap_or_default();
        assert!(rest.starts_with([' ', '\n']), "{name}: {report}");
        let named = report.split_once("Likely cause: ").map_or("", |parts| parts.1);
        assert!(
            named.starts_with(cause) && named.is_empty() == cause.is_empty(),
            "{name}: {report}"
        );
        assert!(report.len() < 1000, "{name}: {report}");
    }
}

/// The `n` of each case in a run.
#[cfg(unix)]
fn sizes(judge: &crate::support::judge::Judge, input: &str) -> Vec<u32> {
    use crate::support::judge::Frame;
    let mut words = input.split_whitespace().map(|word| word.parse::<u32>().unwrap());
    let count = if judge.frame == Frame::Counted { words.next() } else { None };
    let mut sizes = Vec::new();
    while let Some(n) = words.next() {
        words.by_ref().take(usize::from(SUBJECT.pairs) + judge.rows * n as usize).count();
        sizes.push(n);
    }
    assert!(judge.frame != Frame::ClosedByZero || sizes.pop() == Some(0));
    assert!(count.is_none_or(|count| count as usize == sizes.len()));
    sizes
}

/// With `--judge`, the binary refuses any input that is not legal.
#[cfg(unix)]
#[test]
fn the_runs_are_legal_and_reach_both_limits_and_hold_no_more_cases_than_the_judges() {
    for judge in SUBJECT.judges {
        let folder = scratch(&format!("runs-{}", judge.id));
        let recorder = r#"printf / >>inputs; tee -a inputs | "$0" --judge "$1""#;
        let check = ["--judge", judge.id, "--check", "sh", "-c", recorder, PATH, judge.id];
        let report = printed(binary().current_dir(&folder).args(check).assert());
        let tried = match judge.is_tried_whole {
            true => format!(": all {} legal cases (", (judge.cases)(judge).len()),
            false => "cases, the edges and a seeded choice (".to_string(),
        };
        assert!(report.starts_with(&format!("Accepted on {}: ", judge.name)), "{report}");
        assert!(report.contains(&tried), "{report}");
        let inputs = std::fs::read_to_string(folder.join("inputs")).unwrap();
        let runs = Vec::from_iter(inputs.split('/').skip(1).map(|input| sizes(judge, input)));
        assert!(
            runs.iter().all(|run| (1..=judge.cases_a_run).contains(&run.len())),
            "{}",
            judge.id
        );
        let (least, most) = (runs.iter().flatten().min(), runs.iter().flatten().max());
        assert_eq!(*least.unwrap()..=*most.unwrap(), judge.limits, "{}", judge.id);
    }
}

#[test]
fn check_goes_with_no_other_kind_of_output() {
    for option in ["--moves", "--html", "--submit=c"].iter().chain(SUBJECT.extras) {
        let value = if ["--from", "--to", "--on"].contains(option) { "1" } else { "" };
        wrong_use(with(&format!("{option} {value} --check ./mine")), "exclude each other");
    }
    wrong_use(with("3 --check ./mine"), "reads no input");
}
