//! Every `NAME.in` and `NAME.out` under `tests/samples/<binary>/` and `tests/samples/<judge ID>/`.

use super::pairs::{faults_in_folder, saved_in};
use crate::SUBJECT;
use crate::support::judge::{Case, Judge, output};
use crate::support::run::*;
use crate::support::slip::wrong_solutions;
use std::fs;
use std::path::{Path, PathBuf};

/// The binaries and their judges. Each binary's tests run its own.
const FOLDERS: &[&str] = &[
    "hanoi2", "hanoi3", "hanoi4", "hanoi5", "rings", "hdu1207", "uva10254", "hdu2064", "hdu2077",
    "hdu1995", "hdu2842", "p4461", "poj1090", "poj1832",
];
/// Small enough for any editor or judge tool.
const MOST_BYTES: usize = 100_000;

fn samples() -> PathBuf {
    in_repository("tests").join("samples")
}

/// A tower's HDU problem is the binary's own format, and shares its folder.
fn folder_of(judge: &Judge) -> PathBuf {
    let is_own = SUBJECT.pegs != 0 && judge.id == SUBJECT.judges[0].id;
    samples().join(if is_own { NAME } else { judge.id })
}

/// Runs this binary's folders in `root`, and leaves only those of the other binaries.
fn all_faults(root: &Path) -> Vec<String> {
    let mut faults = Vec::new();
    for path in saved_in(root) {
        let name = path.file_name().unwrap().to_string_lossy();
        if !path.is_dir() || !FOLDERS.contains(&&*name) {
            let names = FOLDERS.join(", ");
            faults.push(format!("{}: samples go in a folder named one of {names}", path.display()));
        } else if name == NAME {
            faults.extend(faults_in_folder(&[PATH], &path));
        } else if SUBJECT.judges.iter().any(|judge| judge.id == name) {
            faults.extend(faults_in_folder(&[PATH, "--judge", &name], &path));
        }
    }
    faults
}

#[test]
fn every_sample_passes() {
    let faults = all_faults(&samples());
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_failing_pair_gets_a_line_of_its_own() {
    let (root, judge) = (scratch("failing"), &SUBJECT.judges[0]);
    let answer = expected(&[3]).trim_end().to_string();
    let save = |folder: &str, name: &str, input: &str, output: &str| {
        fs::create_dir_all(root.join(folder)).unwrap();
        fs::write(root.join(folder).join(name).with_extension("in"), input).unwrap();
        fs::write(root.join(folder).join(name).with_extension("out"), output).unwrap();
    };
    save(NAME, "a", &input(&[3]), "77");
    save(NAME, "b", &input(&[3]), &answer);
    save(NAME, "c", "oops", "");
    save(NAME, "d", &input(&[3]), "");
    save(judge.id, "e", judge.sample.0, "77");
    let lines = all_faults(&root).join("\n");
    assert_eq!(lines.lines().count(), 4, "{lines}");
    for wanted in [
        format!("a.out: line 1: expected \"77\", got \"{answer}\""),
        format!("c.in: {NAME}: line 1: expected a whole number"),
        format!("d.out: line 1: expected nothing, got \"{answer}\""),
        "e.out: line 1: expected \"77\"".to_string(),
    ] {
        assert!(lines.contains(&wanted), "{lines}");
    }
}

/// The faults in a folder with these files. Each holds the case of its size, or the answer.
fn faults_among(label: &str, files: &[(&str, u32)]) -> Vec<String> {
    let folder = scratch(label);
    for &(name, size) in files {
        let is_input = name.to_lowercase().ends_with(".in");
        let text = if is_input { input(&[size]) } else { expected(&[size]) };
        fs::write(folder.join(name), text).unwrap();
    }
    faults_in_folder(&[PATH], &folder)
}

#[test]
fn a_pair_is_run_whatever_the_letter_case_of_its_endings() {
    let faults = |files: &[_]| faults_among("capitals", files).concat();
    for input in ["TOWER.in", "TOWER.In", "TOWER.IN"] {
        assert!(faults(&[(input, 3)]).contains(&format!("{input}: not one of")));
        for output in ["TOWER.out", "TOWER.Out", "TOWER.OUT"] {
            assert_eq!(faults(&[(input, 3), (output, 3)]), "");
            assert!(faults(&[(input, 3), (output, 4)]).contains(&format!("{output}: line 1")));
            assert!(faults(&[(output, 3)]).contains(&format!("{output}: not one of")));
        }
    }
}

#[test]
fn names_that_differ_only_in_letter_case_are_taken_as_the_file_system_takes_them() {
    let faults = |files: &[_]| faults_among("twins", files);
    let mixed = faults(&[("Tower.in", 3), ("tower.out", 3)]);
    let probe = scratch("twins");
    fs::write(probe.join("x"), "").unwrap();
    if probe.join("X").exists() {
        return assert_eq!(mixed.concat(), "");
    }
    assert_eq!(mixed.len(), 2);
    assert_eq!(faults(&[("x.in", 3), ("x.out", 3), ("X.in", 4), ("X.out", 4)]).concat(), "");
    let names = ["x.in", "x.IN", "x.out", "x.OUT"];
    assert_eq!(faults(&names.map(|name| (name, 3))).concat(), "");
    for odd_one in names {
        let files = names.map(|name| (name, if name == odd_one { 4 } else { 3 }));
        assert_eq!(faults(&files).len(), 2, "{odd_one}");
    }
}

#[test]
fn a_folder_named_after_the_binary_or_a_judge_is_run_and_nothing_else_is_passed_over() {
    let own = SUBJECT.judges.iter().map(|judge| (judge.id, judge.sample.0.to_string()));
    for (name, input) in own.chain([(NAME, input(&[3]))]) {
        let root = scratch("named");
        fs::create_dir(root.join(name)).unwrap();
        fs::write(root.join(name).join("a.in"), input).unwrap();
        fs::write(root.join(name).join("a.out"), "77\n").unwrap();
        assert!(all_faults(&root).concat().contains("a.out: line 1"), "{name}");
    }
    let root = scratch("named");
    fs::write(root.join(".DS_Store"), "").unwrap();
    fs::create_dir(root.join(".git")).unwrap();
    assert_eq!(all_faults(&root).concat(), "");
    fs::create_dir(root.join("hanoi")).unwrap();
    assert!(
        all_faults(&root).concat().contains("hanoi: samples go in a folder named one of hanoi2,")
    );
    for loose in ["a.in", "hdu2064"] {
        let root = scratch("named");
        fs::write(root.join(loose), "").unwrap();
        assert!(all_faults(&root).concat().contains(&format!("{loose}: samples go in")));
    }
}

#[test]
fn what_editors_and_windows_leave_is_ignored_but_nothing_that_may_be_a_sample() {
    let faults_with = |names: &[&str]| {
        let root = scratch("left");
        fs::create_dir(root.join(NAME)).unwrap();
        fs::write(root.join(NAME).join("x.in"), input(&[3])).unwrap();
        fs::write(root.join(NAME).join("x.out"), expected(&[3])).unwrap();
        for name in names {
            fs::write(root.join(NAME).join(name), "oops").unwrap();
            fs::write(root.join(name), "oops").unwrap();
        }
        all_faults(&root)
    };
    let of_editors = ["x.in~", "#x.in#", "x.in.bak", "x.out.BAK"];
    assert_eq!(faults_with(&of_editors).concat(), "");
    assert_eq!(faults_with(&["desktop.ini", "Desktop.ini", "Thumbs.db"]).concat(), "");
    for name in ["#1.in", "~1.in", "x.bak.in", "x.in.txt", "x.ans"] {
        assert_eq!(faults_with(&[name]).len(), 2, "{name}");
    }
    assert!(faults_with(&["#1.in", "#1.out"]).concat().contains(&format!("#1.in: {NAME}: line 1")));
    let root = scratch("left");
    fs::create_dir(root.join("hanoi3.bak")).unwrap();
    assert!(all_faults(&root).concat().contains("hanoi3.bak: samples go in"));
}

/// The statement's sample, and all the tests' cases if they fit one file, or else an even choice.
fn made_samples(judge: &Judge) -> Vec<(String, (String, String))> {
    let all = (judge.cases)(judge);
    let stride = 1 + output(&all).len().max(judge.input(&all).len()) / MOST_BYTES;
    let is_kept = |&(at, _): &(usize, &Case)| at < 130 || at % stride == 0 || at + 1 == all.len();
    let kept: Vec<Case> =
        all.iter().enumerate().filter(is_kept).map(|(_, case)| case.clone()).collect();
    let kind = if judge.is_tried_whole && stride == 1 { "all" } else { "edges" };
    let mut samples =
        vec![("sample-1".to_string(), (judge.sample.0.into(), judge.sample.1.into()))];
    for (run, number) in kept.chunks(judge.cases_a_run).zip(1..) {
        let name =
            if run.len() == kept.len() { kind.to_string() } else { format!("{kind}-{number:02}") };
        samples.push((name, (judge.input(run), output(run))));
    }
    samples
}

#[test]
fn the_made_samples_come_from_the_recurrences() {
    for judge in SUBJECT.judges {
        for (name, (input, answers)) in made_samples(judge) {
            let run = binary().args(["--judge", judge.id]).write_stdin(&*input).assert();
            let agreed = compare(&printed(run), &answers);
            assert_eq!(agreed, Ok(()), "{}: the binary and the tests' `cases` differ", judge.id);
            for (extension, text) in [("in", input), ("out", answers)] {
                let path = folder_of(judge).join(&name).with_extension(extension);
                if std::env::var_os("WRITE_SAMPLES").is_some() {
                    fs::create_dir_all(folder_of(judge)).unwrap();
                    fs::write(&path, &text).unwrap();
                }
                let is_right =
                    text.len() < MOST_BYTES && fs::read_to_string(&path).ok() == Some(text);
                assert!(is_right, "{}", path.display());
            }
        }
    }
}

#[test]
fn the_samples_catch_wrong_answers() {
    for slip in SUBJECT.slips.iter().filter(|slip| slip.verdict == "Wrong Answer") {
        let judge = SUBJECT.judges.iter().find(|judge| judge.id == slip.judge).unwrap();
        let solver = [wrong_solutions().to_str().unwrap(), slip.name];
        let complaint = faults_in_folder(&solver, &folder_of(judge)).concat();
        assert!(complaint.contains(".out: line "), "{}: {complaint}", slip.name);
    }
}

#[test]
fn a_solver_that_prints_an_empty_line_or_a_blank_fails() {
    let folder = scratch("untidy");
    fs::write(folder.join("a.in"), "4\n").unwrap();
    fs::write(folder.join("a.out"), " 80\n\n").unwrap();
    for (slip, difference) in [
        ("empty-line", r#"a.out: line 2: expected nothing, got """#),
        ("leading-space", r#"a.out: line 1: expected "80", got " 80""#),
    ] {
        let solver = [wrong_solutions().to_str().unwrap(), slip];
        let complaint = faults_in_folder(&solver, &folder).concat();
        assert!(complaint.ends_with(difference), "{complaint}");
    }
}

#[test]
fn a_faulty_folder_fails() {
    let folder = scratch("samples");
    let complaint = || faults_in_folder(&[PATH], &folder).concat();
    let save = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    assert!(complaint().contains("no samples"));
    save("a.in", &input(&[3]));
    assert!(complaint().contains("a.in: not one of"));
    save("a.out", &expected(&[3]).replace('\n', " \n\n"));
    assert_eq!(complaint(), "");
    save("a.out", &expected(&[3, 3]));
    assert!(complaint().contains("line 2"));
    save("a.out", &format!("\u{feff}{}", expected(&[3]).replace('\n', "\r\n")));
    assert_eq!(complaint(), "");
    save("a.out", expected(&[3]).trim_end());
    assert_eq!(complaint(), "");
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(folder.join("a.out"), utf16(&expected(&[4]), unit)).unwrap();
        assert!(complaint().contains("line 1"));
        fs::write(folder.join("a.out"), utf16(&expected(&[3]).replace('\n', "\r\n"), unit))
            .unwrap();
        assert_eq!(complaint(), "");
    }
    save("b.out", "");
    assert!(complaint().contains("b.out: not one of"));
    save("b.in", "oops");
    assert!(complaint().contains("oops"));
}
