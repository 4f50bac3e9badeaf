//! Runs the real binary of the package under test.

use super::count::Digits;
use crate::{SUBJECT, recurrence};
use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with, starts_with};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub const NAME: &str = env!("CARGO_PKG_NAME");
pub const PATH: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
/// Turns a hang into a failure. It is no speed target.
pub const PATIENCE: Duration = Duration::from_secs(120);

pub fn program(path: impl AsRef<Path>) -> Command {
    let mut command = Command::new(path.as_ref());
    command.timeout(PATIENCE);
    command
}

pub fn binary() -> Command {
    program(PATH)
}

/// Runs with the words of `arguments`.
pub fn with(arguments: &str) -> Assert {
    binary().args(arguments.split_whitespace()).assert()
}

pub fn feed(input: impl Into<Vec<u8>>) -> Assert {
    binary().write_stdin(input).assert()
}

/// The output of a run that must succeed in silence.
#[track_caller]
pub fn printed(run: Assert) -> String {
    String::from_utf8(run.success().stderr("").get_output().stdout.clone()).unwrap()
}

/// Names the first line that differs, with its white space. A full diff of long outputs takes minutes.
pub fn compare(got: &str, wanted: &str) -> Result<(), String> {
    compare_numbered(got, (1..).zip(wanted.split_inclusive('\n').map(String::from)).map(Ok))
}

/// As `compare`, where each wanted line brings its own number, or is a fault that ends the comparison.
pub fn compare_numbered(
    got: &str,
    mut wanted: impl Iterator<Item = Result<(u64, String), String>>,
) -> Result<(), String> {
    let (mut got, mut last_line) = (got.split_inclusive('\n'), 0);
    loop {
        let (line, wanted) = wanted.next().unwrap_or(Ok((last_line + 1, String::new())))?;
        match (wanted.as_str(), got.next().unwrap_or("")) {
            ("", "") => return Ok(()),
            (wanted, got) if wanted == got => last_line = line,
            (wanted, got) => {
                return Err(format!("line {line}: expected {}, got {}", shown(wanted), shown(got)));
            }
        }
    }
}

fn shown(line: &str) -> String {
    match line.strip_suffix('\n') {
        Some(text) => format!("{text:?}"),
        None if line.is_empty() => "nothing".to_string(),
        None => format!("{line:?} with no line end"),
    }
}

/// Checks for exit `code` and a single line on stderr that holds `message`.
#[track_caller]
fn refused(run: Assert, code: i32, message: &str) -> Assert {
    let run = run.code(code).stderr(starts_with(format!("{NAME}: "))).stderr(contains(message));
    let line = String::from_utf8(run.get_output().stderr.clone()).unwrap();
    assert!(!line.strip_suffix('\n').unwrap().contains(char::is_control), "{line:?}");
    run
}

#[track_caller]
pub fn bad_input(run: Assert, kept: &str, message: &str) {
    let run = refused(run, 1, message);
    compare(&String::from_utf8_lossy(&run.get_output().stdout), kept).unwrap();
}

#[track_caller]
pub fn wrong_use(run: Assert, message: &str) {
    refused(run, 2, message).stdout("").stderr(ends_with(format!("(see {NAME} --help)\n")));
}

/// A path below the repository's root.
pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

/// A new, empty folder.
pub fn scratch(label: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(NAME).join(label);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

#[cfg(unix)]
pub fn save_script(path: &Path, text: &str) {
    use std::os::unix::fs::PermissionsExt;
    fs::write(path, text).unwrap();
    fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
}

/// A case of the given size, in the binary's own form.
pub fn case(size: u32) -> String {
    if SUBJECT.pairs { format!("{} 1", size + 1) } else { size.to_string() }
}

/// The line that announces `count` cases, where the format has one.
pub fn announce(count: usize) -> String {
    if SUBJECT.counted { format!("{count}\n") } else { String::new() }
}

/// A clean input file.
pub fn input(sizes: &[u32]) -> String {
    sizes.iter().fold(announce(sizes.len()), |text, &size| text + &case(size) + "\n")
}

/// Its output, by the plain recurrence.
pub fn expected(sizes: &[u32]) -> String {
    let mut lines: BTreeMap<u32, String> =
        sizes.iter().map(|&size| (size, String::new())).collect();
    let mut answers = (0..).zip(recurrence::<Digits>());
    for (&size, line) in &mut lines {
        *line = format!("{}\n", answers.find(|answer| answer.0 == size).unwrap().1);
    }
    sizes.iter().map(|size| lines[size].as_str()).collect()
}

/// `text` as Windows saves it under the name "Unicode".
pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(unit).collect()
}
