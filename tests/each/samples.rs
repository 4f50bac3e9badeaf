//! Every `NAME.in` and `NAME.out` under `tests/samples/<binary>/` and `tests/samples/<judge ID>/`.

use super::out_file::compare_with_saved;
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

fn check_pair(solver: &[&str], input: &Path, output: &Path) -> Result<(), String> {
    let run = program(solver[0])
        .args(&solver[1..])
        .write_stdin(fs::read(input).unwrap())
        .output()
        .unwrap();
    if !run.status.success() || !run.stderr.is_empty() {
        let said = String::from_utf8_lossy(&run.stderr);
        return Err(format!("{}: {}", input.display(), said.trim_end()));
    }
    compare_with_saved(&String::from_utf8_lossy(&run.stdout), &fs::read(output).unwrap())
        .map_err(|difference| format!("{}: {difference}", output.display()))
}

/// Whether an editor, a file manager or Windows left it.
fn is_left_behind(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
    let is_backup = name.ends_with('~') || name.ends_with(".bak");
    let is_autosave = name.starts_with('#') && name.ends_with('#');
    let is_of_windows = name == "desktop.ini" || name == "thumbs.db";
    name.starts_with('.') || (!path.is_dir() && (is_backup || is_autosave || is_of_windows))
}

/// What a person put there, in order of name.
fn saved_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| !is_left_behind(path));
    paths.sort();
    paths
}

/// A line for each pair that fails, and for each file with no partner.
fn faults_in_folder(solver: &[&str], folder: &Path) -> Vec<String> {
    let (paths, mut faults) = (saved_in(folder), Vec::new());
    if paths.is_empty() {
        faults.push(format!("{}: no samples", folder.display()));
    }
    for path in paths {
        let (input, output) = (path.with_extension("in"), path.with_extension("out"));
        if path == input && output.is_file() {
            faults.extend(check_pair(solver, &input, &output).err());
        } else if path != output || !input.is_file() {
            faults.push(format!("{}: not one of a NAME.in and NAME.out pair", path.display()));
        }
    }
    faults
}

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
