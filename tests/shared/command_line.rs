//! Files, numbers, help, version and wrong use.

use crate::SUBJECT;
use crate::support::run::*;
use predicates::prelude::PredicateBooleanExt;
use predicates::str::contains;
use std::fs;

#[test]
fn numbers_are_cases_with_no_count() {
    with(&format!("{} 0{}", case(3), case(12))).success().stdout(expected(&[3, 12]));
    let place = case(3).split(' ').count() + 1;
    let message = format!("argument {place}: n must be at most 10000000");
    bad_input(with(&format!("{} 99999999999999999999999 1", case(3))), &expected(&[3]), &message);
}

#[test]
fn files_are_read_in_turn() {
    let folder = scratch("files");
    let run = |arguments: &[&str]| {
        binary().current_dir(&folder).args(arguments).write_stdin(input(&[5])).assert()
    };
    fs::write(folder.join("a.in"), input(&[1, 2]).trim_end()).unwrap();
    fs::write(folder.join("-b"), format!("Input\n{}", input(&[3]))).unwrap();
    fs::write(folder.join("bad.in"), input(&[4]) + "\n\n\n?").unwrap();
    run(&["a.in", "-", "--", "-b"]).success().stdout(expected(&[1, 2, 5, 3]));
    let line = input(&[4]).lines().count() + 4;
    let message = format!("{NAME}: bad.in: line {line}: expected");
    bad_input(run(&["a.in", "bad.in", "a.in"]), &expected(&[1, 2, 4]), &message);
    bad_input(run(&["a.in", "no\nsuch"]), &expected(&[1, 2]), r"no\nsuch: cannot read");
    bad_input(run(&[r"data\it's.in"]), "", r"data\it's.in: cannot read");
    bad_input(run(&["."]), "", ".: cannot read");
    bad_input(run(&[""]), "", "cannot read");
    wrong_use(run(&["a.in", "3"]), "either files or numbers");
    wrong_use(run(&["3", "-"]), "either files or numbers");
}

#[test]
fn a_file_named_like_a_number_is_not_guessed_at() {
    let folder = scratch("numbered");
    for name in ["10", "010"] {
        fs::write(folder.join(name), input(&[7])).unwrap();
    }
    let run = |arguments: &str| binary().current_dir(&folder).args(arguments.split(' ')).assert();
    let size = 10 - u32::from(SUBJECT.pairs);
    wrong_use(run(&case(size)), "write ./10 for the file, or 0010 for the number");
    run("./10").success().stdout(expected(&[7]));
    run(&format!("00{}", case(size))).success().stdout(expected(&[size]));
}

#[test]
fn an_argument_that_is_nearly_a_number_is_told_so() {
    let advice = "a case is written in digits alone";
    for argument in ["1e6", "1,3,12", "1 3 12", "1.5", "10^6", "+3", "3，5"] {
        bad_input(binary().arg(argument).assert(), "", advice);
        wrong_use(binary().args(["3", argument]).assert(), advice);
    }
    wrong_use(with("-3"), advice);
    with("1.in").code(1).stderr(contains(advice).not());
}

#[test]
fn a_pattern_that_no_shell_expanded_is_told_so() {
    bad_input(with("*.in"), "", "cmd and PowerShell do not expand * or ?, so name each file");
}

#[cfg(unix)]
#[test]
fn a_file_name_need_not_be_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let name = std::ffi::OsStr::from_bytes(b"\xca\xe4.in");
    bad_input(binary().arg(name).assert(), "", ".in: cannot read");
}

#[test]
fn version() {
    for option in ["-V", "--version"] {
        assert_eq!(printed(with(option)), format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn wrong_options() {
    wrong_use(with("--nope"), "unknown option \"--nope\"");
    wrong_use(with("-3"), "unknown option \"-3\"");
    wrong_use(with("--version=2"), "--version takes no value");
}
