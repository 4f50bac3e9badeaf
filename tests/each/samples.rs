//! Every `NAME.in` and `NAME.out` under `tests/samples/<binary>/` and `tests/samples/<judge ID>/`.

use super::decode::Decoder;
use crate::SUBJECT;
use crate::support::judge::{Case, Judge, output};
use crate::support::run::*;
use crate::support::slip::wrong_solutions;
use std::fs;
use std::path::{Path, PathBuf};

/// Small enough for any editor or judge tool.
const MOST_BYTES: usize = 100_000;

/// Takes out what Windows adds to an expected output: an encoding mark, UTF-16 and CRLF.
fn as_printed(saved: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::new(saved), String::new());
    while decoder.read_into(&mut text).unwrap() {}
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

fn check_pair(solver: &[&str], input: &Path, output: &Path) -> Result<(), String> {
    let run = program(solver[0])
        .args(&solver[1..])
        .write_stdin(fs::read(input).unwrap())
        .output()
        .unwrap();
    if !run.status.success() || !run.stderr.is_empty() {
        return Err(format!("{}: {}", input.display(), String::from_utf8_lossy(&run.stderr)));
    }
    compare(&String::from_utf8_lossy(&run.stdout), &as_printed(&fs::read(output).unwrap()))
        .map_err(|difference| format!("{}: {difference}", output.display()))
}

fn check_folder(solver: &[&str], folder: &Path) -> Result<(), String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut pairs = 0;
    for path in entries.map(|entry| entry.unwrap().path()) {
        let (input, output) = (path.with_extension("in"), path.with_extension("out"));
        if path.file_name().unwrap().as_encoded_bytes().starts_with(b".") {
            continue; // Left by editors and file managers.
        } else if path == input && output.is_file() {
            check_pair(solver, &input, &output)?;
            pairs += 1;
        } else if path != output || !input.is_file() {
            return Err(format!("{}: not one of a NAME.in and NAME.out pair", path.display()));
        }
    }
    if pairs > 0 { Ok(()) } else { Err(format!("{}: no samples", folder.display())) }
}

fn folder_named(name: &str) -> PathBuf {
    in_repository("tests").join("samples").join(name)
}

/// A tower's HDU problem is the binary's own format, and shares its folder.
fn folder_of(judge: &Judge) -> PathBuf {
    let is_own = SUBJECT.pegs != 0 && judge.id == SUBJECT.judges[0].id;
    folder_named(if is_own { NAME } else { judge.id })
}

#[test]
fn every_sample_passes() {
    assert_eq!(check_folder(&[PATH], &folder_named(NAME)), Ok(()));
    for judge in SUBJECT.judges.iter().filter(|judge| folder_of(judge) != folder_named(NAME)) {
        assert_eq!(check_folder(&[PATH, "--judge", judge.id], &folder_of(judge)), Ok(()));
    }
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
        let complaint = check_folder(&solver, &folder_of(judge)).unwrap_err();
        assert!(complaint.contains(".out: line "), "{}: {complaint}", slip.name);
    }
}

#[test]
fn a_faulty_folder_fails() {
    let folder = scratch("samples");
    let complaint = || check_folder(&[PATH], &folder).unwrap_err();
    let save = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    assert!(complaint().contains("no samples"));
    save("a.in", &input(&[3]));
    assert!(complaint().contains("a.in: not one of"));
    save("a.out", &expected(&[3]).replace('\n', " \n"));
    assert!(complaint().contains(r#" \n", got"#));
    save("a.out", &expected(&[3, 3]));
    assert!(complaint().contains("line 2"));
    save("a.out", &format!("\u{feff}{}", expected(&[3]).replace('\n', "\r\n")));
    assert_eq!(check_folder(&[PATH], &folder), Ok(()));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(folder.join("a.out"), utf16(&expected(&[4]), unit)).unwrap();
        assert!(complaint().contains("line 1"));
        fs::write(folder.join("a.out"), utf16(&expected(&[3]).replace('\n', "\r\n"), unit))
            .unwrap();
        assert_eq!(check_folder(&[PATH], &folder), Ok(()));
    }
    save("b.out", "");
    assert!(complaint().contains("b.out: not one of"));
    save("b.in", "oops");
    assert!(complaint().contains("oops"));
}
