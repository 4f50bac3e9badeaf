//! Runs the binary with its pipes left open.

use super::run::{PATH, PATIENCE};
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;

pub fn start(arguments: &str) -> Child {
    let mut command = Command::new(PATH);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn without_hanging<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(PATIENCE).expect("the binary hangs, or the check failed")
}

/// Does what `| head` does, and checks for a quiet exit.
pub fn head(arguments: &str, count: usize) -> Vec<String> {
    let mut child = start(arguments);
    without_hanging(move || {
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let lines = lines.take(count).map(Result::unwrap).collect();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
        lines
    })
}
