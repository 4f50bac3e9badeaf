//! `--check` on every kind of misbehaviour. One problem is enough for what all share.

use crate::support::run::*;
use crate::support::slip::{Slip, check_slip, rejection, wrong_solutions};
use std::net::TcpStream;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

const fn slip(name: &'static str, input: &'static str, cause: &'static str) -> Slip {
    Slip::new("hdu2064", name, input, cause)
}

pub const SLIPS: &[Slip] = &[
    slip("pow", "34", "floating point"),
    slip("int", "20", "32-bit overflow"),
    slip("unsigned", "21", "32-bit overflow"),
    slip("cast", "20", "32-bit overflow"),
    slip("off-by-one", "1", ""),
    slip("exponent", "13", "a number printed with an exponent"),
    slip("point", "1", "a number printed with a decimal point"),
    slip("prompt", "1", "a prompt"),
    slip("first-only", "2", "only the first case"),
    slip("feof", "1", "a loop that misses the end"),
    slip("bytes", "1", ""),
    slip("endless", "1", "a loop that misses the end").giving("Output Limit Exceeded"),
    slip("flood", "1", "").giving("Output Limit Exceeded"),
    slip("trailing-space", "1", "").giving("Presentation Error"),
    slip("one-line", "2", "").giving("Presentation Error"),
    slip("crash", "30", "").giving("Runtime Error"),
    slip("crash-on-third", "3", "").giving("Runtime Error"),
    slip("hang", "2", "").giving("Time Limit Exceeded"),
];

fn report(slip: &str) -> String {
    rejection(check_slip("hdu2064", &[slip]))
}

#[test]
fn the_reports_in_full() {
    assert_eq!(
        report("pow"),
        "Wrong Answer on HDU 2064\n\
         input:    34\n\
         expected: 16677181699666568\n\
         got:      16677181699666567\n\
         Likely cause: floating point. A double holds about 16 digits, so avoid pow().\n"
    );
    let run = binary().arg("--check").arg(wrong_solutions()).args(["windows", "--help"]).assert();
    assert_eq!(
        printed(run),
        "Accepted on HDU 2064: all 35 legal cases (checked on this computer)\n"
    );
    assert!(report("trailing-space").ends_with("expected: \"2\\n\"\ngot:      \"2 \\n\"\n"));
    assert!(report("bytes").contains("got:      \u{fffd}\\u{1b}[2J\\0\n"));
    assert!(report("crash").contains("stderr:   index out of bounds"));
}

#[test]
fn a_case_that_fails_only_after_others() {
    for slip in ["leftover", "untidy-and-leftover"] {
        let report = report(slip);
        assert!(report.starts_with("Wrong Answer on HDU 2064\ninput:    1\n"), "{report}");
        assert!(report.contains("only after others") && !report.contains("cause"), "{report}");
    }
    assert!(report("crash-on-third").contains("only after others. Before it came: 2\n"));
    assert!(!report("int").contains("others"));
}

/// Waits for the child that left its address in `port_file` to end.
fn assert_child_ends(port_file: &Path) {
    let (address, start) = (fs::read_to_string(port_file).unwrap(), Instant::now());
    while TcpStream::connect(&address).is_ok() {
        assert!(start.elapsed() < PATIENCE, "the child is still running");
        thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn a_child_that_holds_the_pipe_does_not_hold_the_check() {
    let port_file = scratch("child").join("port");
    check_slip("hdu2064", &["child", port_file.to_str().unwrap()]).success();
    // Windows can end a child only while its parent runs.
    if cfg!(unix) {
        assert_child_ends(&port_file);
    }
}

#[test]
fn a_program_that_never_reads_or_stops_is_ended_with_its_child() {
    let port_file = scratch("hang").join("port");
    let report =
        rejection(check_slip("hdu2064", &["hang-with-child", port_file.to_str().unwrap()]));
    assert!(report.starts_with("Time Limit Exceeded on HDU 2064\ninput:    1\n"), "{report}");
    assert_child_ends(&port_file);
}

#[cfg(unix)]
#[test]
fn stopping_the_check_ends_the_program() {
    let (port_file, start) = (scratch("stopped").join("port"), Instant::now());
    let mut check = std::process::Command::new(PATH);
    check.arg("--check").arg(wrong_solutions()).arg("hang-with-child").arg(&port_file);
    let mut check = check.spawn().unwrap();
    while !port_file.exists() && start.elapsed() < PATIENCE {
        thread::sleep(Duration::from_millis(5));
    }
    check.kill().unwrap();
    check.wait().unwrap();
    assert_child_ends(&port_file);
}

#[cfg(unix)]
#[test]
fn a_signal_is_a_runtime_error() {
    let report = rejection(binary().args(["--check", "sh", "-c", "kill -s ABRT $$"]).assert());
    assert!(report.starts_with("Runtime Error") && report.contains("SIGABRT"), "{report}");
}

#[test]
fn a_program_that_cannot_be_started() {
    let folder = scratch("start");
    let run = |words: &[&str]| binary().current_dir(&folder).arg("--check").args(words).assert();
    for source in ["mine.c", "./mine.CPP", "./mine.py"] {
        // Executable, as every file is on a Windows drive under Linux.
        fs::copy(wrong_solutions(), folder.join(source)).unwrap();
        fs::write(folder.join(source), "int main() {}\n").unwrap();
        wrong_use(run(&[source]), "compile it first");
    }
    wrong_use(run(&[]), "--check needs a program");
    wrong_use(run(&["./no\nsuch"]), r"cannot start ./no\nsuch: ");
    wrong_use(run(&["--judge", "hdu2064", "./mine"]), "put options before it");
    wrong_use(run(&["echo 2; echo 8"]), "drop the quotes");
    if cfg!(unix) {
        std::fs::hard_link(wrong_solutions(), folder.join("mine")).unwrap();
        wrong_use(run(&["mine", "windows"]), "write ./mine");
        run(&["./mine", "windows"]).success();
    }
}
