//! Pipes that stay open, close early or fill up.

use crate::support::pipes::{head, start, without_hanging};
use crate::support::run::*;
use std::io::{BufRead, BufReader, Write};
use std::process::Output;

/// Sends `text`, and waits for the exit with standard input still open.
fn exit_after(text: Vec<u8>) -> Output {
    without_hanging(move || {
        let mut child = start("");
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(&text).unwrap();
        child.wait_with_output().unwrap()
    })
}

#[test]
fn each_answer_arrives_while_the_input_is_open() {
    without_hanging(|| {
        let mut child = start("");
        let mut stdin = child.stdin.take().unwrap();
        let mut stdout = BufReader::new(child.stdout.take().unwrap());
        stdin.write_all(format!("Title\nInput\nCopy\n{}", announce(4)).as_bytes()).unwrap();
        for (size, end) in [(3, "\n"), (12, "\r"), (200, " "), (1, ", ")] {
            stdin.write_all((case(size) + end).as_bytes()).unwrap();
            let mut line = String::new();
            stdout.read_line(&mut line).unwrap();
            assert_eq!(line, expected(&[size]));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    });
}

#[test]
fn a_fault_ends_the_run_while_the_input_is_open() {
    let word = "x".repeat(201);
    let (title, fillers) = ("a title\n".repeat(11), "Copy\n".repeat(11));
    for text in ["9".repeat(19), input(&[3]) + &word, word, title, fillers] {
        assert_eq!(exit_after(text.into()).status.code(), Some(1));
    }
    assert_eq!(exit_after(b"1\xa1\n".into()).status.code(), Some(1));
}

#[test]
fn a_closed_pipe_is_no_error() {
    let many = format!("{} ", case(200_000)).repeat(2000);
    assert_eq!(head(&many, 1).len(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    use assert_cmd::assert::OutputAssertExt;
    for arguments in
        [case(3), case(1_000_000), "--help".to_string(), format!("--moves {}", case(3))]
    {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = std::process::Command::new(PATH).args(arguments.split(' ')).stdout(full).assert();
        bad_input(run, "", "cannot write the output: No space left");
    }
}
