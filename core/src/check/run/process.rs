//! Runs any command once, within the limits that it is given, whatever it does.

use super::family::Family;
use std::fs::File;
use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How long to wait for the pipes to close. A process that left the family may hold them for ever.
const LAST_OUTPUT: Duration = Duration::from_millis(500);
/// This much of each end of stderr is kept: a compiler's first error, and a program's last words.
const STDERR_END: usize = 1 << 17;

pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Success,
    Error(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

pub struct Outcome {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
}

/// Fails only if `command` cannot be started.
pub fn run(mut command: Command, input: File, limits: Limits) -> io::Result<Outcome> {
    let start = Instant::now();
    command.stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut family = Family::found(&mut command);
    let mut child = command.spawn()?;
    family.adopt(&child);
    let stdout = Capture::start(child.stdout.take().expect("it is piped"), limits.output_bytes, 0);
    let stderr = Capture::start(child.stderr.take().expect("it is piped"), STDERR_END, STDERR_END);

    let mut status = None;
    wait_until(limits.time, || {
        status = child.try_wait().ok().flatten();
        status.is_some() || stdout.length() >= limits.output_bytes
    });
    let time = start.elapsed();
    family.end(&mut child);
    wait_until(LAST_OUTPUT, || stdout.reader.is_finished() && stderr.reader.is_finished());
    let ending = match status {
        _ if stdout.length() >= limits.output_bytes => Ending::TooMuchOutput,
        Some(status) if status.success() => Ending::Success,
        Some(status) => Ending::Error(status),
        None => Ending::OutOfTime,
    };
    Ok(Outcome { ending, stdout: stdout.text(), stderr: stderr.text(), time })
}

fn wait_until(patience: Duration, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < patience {
        thread::sleep(Duration::from_millis(1));
    }
}

/// The ends of what comes through a pipe. All is read, so that the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, head: usize, tail: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no holder panics");
                bytes.extend(&chunk[..count]);
                // Only now and then, so that many small writes stay cheap.
                let length = bytes.len();
                if length > head + 2 * tail {
                    bytes.drain(head..length - tail);
                }
            }
        });
        Capture { bytes, reader }
    }

    fn length(&self) -> usize {
        self.bytes.lock().expect("no holder panics").len()
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().expect("no holder panics")).into_owned()
    }
}
