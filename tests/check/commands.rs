//! Programs that are run as they are given.

use crate::support::run::*;
use crate::support::slip::{Slip, check_slip, rejection, wrong_solutions};
use predicates::prelude::PredicateBooleanExt;
use predicates::str::{contains, ends_with};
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
    slip("leading-space", "1", "extra blanks").giving("Presentation Error"),
    slip("one-line", "2 cases in one run", "a missing line end").giving("Presentation Error"),
    slip("crash", "30", "").giving("Runtime Error"),
    slip("crash-on-third", "3 cases in one run", "it fails once a run has 3 cases")
        .giving("Runtime Error"),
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
         Likely cause: floating point, which drops the last digits. Keep it in an integer type, \
         and avoid pow(). Use long long throughout, and print it with %lld.\n"
    );
    let run = binary().arg("--check").arg(wrong_solutions()).args(["windows", "--help"]).assert();
    assert!(printed(run).starts_with(
        "Accepted on HDU 2064: all 35 legal cases (checked on this computer)\n\
         Note: The last answer has no line end."
    ));
    assert!(report("leading-space").contains("expected: \"2\\n\"\ngot:      \" 2\\n\"\n"));
    assert!(report("bytes").contains("got:      \u{fffd}\\u{1b}[2J\\0\n"));
    assert!(report("crash").contains("stderr:   index out of bounds"));
}

#[test]
fn a_case_that_fails_only_after_others() {
    let leftover = report("leftover");
    assert!(leftover.starts_with("Wrong Answer on HDU 2064\ninput:    1\n"), "{leftover}");
    assert!(leftover.contains("only after others. Before it came: 35\nLikely cause: state left"));
    assert!(!report("int").contains("others"));
    let sorted = report("untidy-and-leftover");
    assert!(sorted.starts_with("Wrong Answer on HDU 2064\ninput:    2 cases in one run\n"));
    assert!(sorted.contains("\nThe cases were: 35; 1\nNo cause was found. "), "{sorted}");
}

#[test]
fn an_option_after_the_program_gets_a_note() {
    let note = "\nNote: --judge came after --check, so it went to your program. Options go first.";
    let run = |options: &[&str]| {
        printed(binary().args(options).args(["--check", PATH, "--judge=hdu2064"]).assert())
    };
    assert!(run(&[]).contains(note) && !run(&["--judge", "hdu2064"]).contains(note));
}

#[test]
fn another_problems_binary_is_not_said_to_open_a_file() {
    let report = rejection(binary().args(["--check", PATH, "--moves"]).assert());
    assert!(!report.contains("opens a file"), "{report}");
}

#[test]
fn a_report_and_its_usage_errors_come_in_chinese() {
    let run = binary().args(["--lang", "zh", "--check"]).arg(wrong_solutions()).arg("int").assert();
    assert_eq!(
        rejection(run),
        "Wrong Answer on HDU 2064\n\
         input:    20\n\
         expected: 3486784400\n\
         got:      -808182896\n\
         可能的原因：32 位整数溢出。请全部使用 long long，并用 %lld 输出。\n"
    );
    for (arguments, message) in [
        ("--lang zh --check", "--check 后面要写源文件或程序"),
        ("--lang=ZH --check ./none", "无法启动 ./none：找不到该文件"),
        ("--check none.cpp --lang zh", "无法启动 none.cpp：找不到该文件；请检查文件名"),
        ("--check ./none --lang=zh", "无法启动 ./none：找不到该文件"),
        ("--nope --lang zh --check a", "没有 \"--nope\" 这个选项"),
        ("--lang zh --judge x --check a", "--judge 只能是 hdu2064"),
        ("--lang zh --moves --check a", "--moves 和 --check 不能同时使用"),
    ] {
        let run = with(arguments).code(2).stderr(contains(message));
        run.stderr(ends_with("（参见 hanoi3 --lang zh --help）\n"));
    }
    wrong_use(with("--lang zh --moves --html"), "exclude each other");
    wrong_use(with("--lang fr --check a"), "--lang takes en or zh");
    assert_eq!(printed(with("--lang zh --moves 2")), printed(with("--moves 2")));
}

#[cfg(unix)]
#[test]
#[ignore = "needs script, from util-linux"]
fn a_terminal_shows_progress_and_is_left_clean() {
    let command = format!("'{PATH}' --check '{PATH}'");
    let shown = printed(program("script").args(["-qc", &command, "/dev/null"]).assert());
    assert!(shown.contains("\rBuilding...") && shown.contains("\rRun 2 of 2..."), "{shown:?}");
    assert!(shown.contains(&format!("\r{:40}\rAccepted", "")), "{shown:?}");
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

#[cfg(target_os = "linux")]
#[test]
fn a_wrapper_that_starts_its_own_group_is_ended_too() {
    let port_file = scratch("wrapped").join("port");
    let mut check = binary();
    check.args(["--check", "timeout", "190"]).arg(wrong_solutions()).arg("child").arg(&port_file);
    check.assert().success();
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
    for source in ["mine.go", "./mine.PAS", "a.pas", "mine.cpp.txt", "mine.js"] {
        fs::write(folder.join(source), "").unwrap();
        let endings =
            "a source ends in .c, .cpp, .cc, .cxx, .rs, .java or .py; in another language";
        wrong_use(run(&[source]).stderr(contains("No such file").not()), endings);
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

#[test]
fn a_source_given_as_input_is_told_of_check() {
    let folder = scratch("source-as-input");
    let run = |text: &str| {
        fs::write(folder.join("mine.cpp"), text).unwrap();
        binary().current_dir(&folder).arg("mine.cpp").assert()
    };
    for text in ["#include <cstdio>\nint main() {}\n", &"int n;\n".repeat(20)] {
        bad_input(run(text), "", "mine.cpp: line 1: expected cases; a source needs --check");
    }
    assert_eq!(printed(run("3\n")), "26\n");
}
