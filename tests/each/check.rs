//! `--check` on each judge. `solutions.rs` has it accept the right ones.

use crate::SUBJECT;
use crate::support::run::*;
use crate::support::slip::{Slip, check_slip, rejection, wrong_solutions};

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

/// The last two cells of each of the judge's rows in a page's table of traps.
fn listed_traps(page: &str, judge: &str) -> Vec<(String, String)> {
    let page = std::fs::read_to_string(in_repository("docs").join(page)).unwrap().replace('`', "");
    let rows = page.lines().filter_map(|row| row.strip_prefix(&format!("| {judge} | ")));
    let cells = rows.filter_map(|row| row.strip_suffix(" |")?.split_once(" | "));
    let of_traps = cells.filter(|cells| cells.0.starts_with(|c: char| c.is_ascii_digit()));
    of_traps.filter(|cells| !cells.1.contains(" | ")).map(|(a, b)| (a.into(), b.into())).collect()
}

#[test]
#[ignore = "makes three checks for each trap"]
fn a_trap_is_given_for_the_n_and_the_languages_that_the_docs_list() {
    for judge in SUBJECT.judges {
        let traps = |lang: &str, n: &str, file: &str| {
            let mut check = binary();
            check.args(["--judge", judge.id, "--lang", lang, "--check"]).arg(wrong_solutions());
            check.args(["wrong-from", n, &format!("{:?}", judge.frame), PATH, "--judge", judge.id]);
            let report = rejection(check.arg(file).assert());
            let label = if lang == "en" { "Trap: " } else { "易错点：" };
            Vec::from_iter(
                report.lines().filter_map(|line| Some(line.strip_prefix(label)?.to_string())),
            )
        };
        let english = listed_traps("wrong-answer.md", judge.name);
        let chinese = listed_traps("zh-CN.md", judge.name);
        assert!(!english.is_empty() && english.len() == chinese.len(), "{}", judge.id);
        for ((when, trap), (_, translated)) in english.into_iter().zip(chinese) {
            let n = when.split([' ', ',']).next().unwrap();
            // Many other mistakes fail there too, so the place is no evidence.
            if ["1", "2", "3"].contains(&n) {
                assert!(traps("en", n, "Main.java").is_empty(), "{trap}");
                continue;
            }
            let (fits, other) = match when.ends_with("only in Python") {
                true => ("mine.py", "Main.java"),
                false => ("Main.java", "mine.py"),
            };
            assert_eq!(traps("zh", n, fits), [translated]);
            match when.ends_with("Python") {
                true => assert!(
                    traps("en", n, fits) == [&*trap] && !traps("en", n, other).contains(&trap)
                ),
                false => assert_eq!(traps("en", n, other), [trap]),
            }
        }
    }
}
