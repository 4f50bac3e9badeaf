//! Which lines of a program's stderr `--check` shows. The forms are Java's, Python's and Rust's.

use crate::check::diagnose::crash::{last_words, trace};

const DEBUGGING: &str = "debug\n\tat step(3)\nthread 'worker' started\nException\nTraceback\n";
const IN_JAVA: &str = "java.util.NoSuchElementException";
const JAVA_FRAMES: &str = "\n\tat java.base/Scanner.next(Scanner.java:9)\n\tat Main.f(Main.java:4)\n\tat Main.g(Main.java:7)\n";
const IN_PYTHON: &str =
    "Traceback (most recent call last):\n  File x\n    1 // 0\n    ~~^^~~\nZeroDivisionError\n";
const OF_PYTHON: [&str; 4] =
    ["Traceback (most recent call last):", "File x", "1 // 0", "ZeroDivisionError"];

/// Both where it ends the program, and where the program goes on.
#[track_caller]
fn assert_shown(said: &str, wanted: &[&str]) {
    for end in ["\n", "\r\n"] {
        assert_eq!(last_words(&format!("{DEBUGGING}{said}").replace('\n', end)), wanted);
        assert_eq!(trace(&format!("{DEBUGGING}{said}{DEBUGGING}").replace('\n', end)), wanted);
    }
}

#[test]
fn a_crash_in_any_thread_shows_its_own_error_and_not_the_debugging_lines() {
    for thread in ["main", "Thread-0", ""] {
        let error = format!("Exception in thread \"{thread}\" {IN_JAVA}");
        assert_shown(&format!("{error}{JAVA_FRAMES}"), &[&error, "at Main.f(Main.java:4)"]);
    }
    for thread in ["'main'", "'<unnamed>'", "'solver' (71)"] {
        let panic = format!("thread {thread} panicked at main.rs:3:");
        assert_shown(&format!("{panic}\noops\nnote: run with\n"), &[&panic, "oops"]);
        let overflow = format!("thread {thread} has overflowed its stack");
        assert_shown(&format!("{overflow}\nfatal\n"), &[&overflow, "fatal"]);
    }
    for thread in ["", "Exception in thread Thread-1 (main):\n"] {
        assert_shown(&format!("{thread}{IN_PYTHON}"), &OF_PYTHON);
    }
}

#[test]
fn a_panic_that_main_passes_on_is_shown_where_it_began() {
    let [own, of_main] =
        ["<unnamed>", "main"].map(|name| format!("thread '{name}' panicked at x:"));
    assert_shown(&format!("{own}\noops\n\n{of_main}\nAny {{ .. }}\n"), &[&own, "oops"]);
    assert_shown(&format!("{of_main}\ncaught\n\n{of_main}\noops\n"), &[&of_main, "oops"]);
}

#[test]
fn the_last_exception_that_java_prints_is_a_trace() {
    let earlier = format!("java.io.FileNotFoundException{JAVA_FRAMES}");
    for cause in [String::new(), format!("Caused by: java.lang.Error{JAVA_FRAMES}\t... 1 more\n")] {
        let said = format!("{earlier}{DEBUGGING}{IN_JAVA}{JAVA_FRAMES}{cause}{DEBUGGING}");
        assert_eq!(trace(&said), [IN_JAVA, "at Main.f(Main.java:4)"]);
    }
}

#[test]
fn debugging_text_is_no_trace_but_may_be_a_programs_last_words() {
    assert_eq!(trace(DEBUGGING), [""; 0]);
    for caught in [format!("{IN_JAVA}{JAVA_FRAMES}"), IN_PYTHON.into()] {
        assert_eq!(last_words(&format!("{caught}bad input\n")).last(), Some(&"bad input"));
    }
}
