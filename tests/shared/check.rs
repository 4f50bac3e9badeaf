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

/// With `--judge`, the binary refuses any input that is not legal.
#[test]
fn every_run_is_legal_and_the_report_says_what_was_tried() {
    for judge in SUBJECT.judges {
        let run =
            binary().args(["--judge", judge.id, "--check", PATH, "--judge", judge.id]).assert();
        let report = printed(run);
        let tried = match judge.is_tried_whole {
            true => format!(": all {} legal cases (", (judge.cases)(judge).len()),
            false => "cases, the edges and a seeded choice (".to_string(),
        };
        assert!(report.starts_with(&format!("Accepted on {}: ", judge.name)), "{report}");
        assert!(report.contains(&tried), "{report}");
    }
}

#[cfg(unix)]
#[test]
fn the_runs_reach_both_limits_and_hold_no_more_cases_than_the_judges() {
    for judge in SUBJECT.judges {
        let folder = scratch(&format!("runs-{}", judge.id));
        let recorder =
            r#"tee -a inputs | "$0" --judge "$1" | tee answers; wc -l <answers >>counts"#;
        let check = ["--judge", judge.id, "--check", "sh", "-c", recorder, PATH, judge.id];
        binary().current_dir(&folder).args(check).assert().success();
        let read = |name| std::fs::read_to_string(folder.join(name)).unwrap();
        let fits = |count: &str| (1..=judge.cases_a_run).contains(&count.parse().unwrap());
        assert!(read("counts").split_whitespace().all(fits), "{}", judge.id);
        for edge in [judge.limits.start(), judge.limits.end()] {
            assert!(read("inputs").split_whitespace().any(|word| word == edge.to_string()));
        }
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
