//! Runs someone's program once, in bounded time and memory, whatever it does.

use super::family::Family;
use crate::printable::printable;
use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

pub const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How long to wait for the pipes to close. A process that left the family may hold them for ever.
const LAST_OUTPUT: Duration = Duration::from_millis(500);
const KEPT_STDERR: usize = 4096;
const SOURCE_EXTENSIONS: [&str; 12] =
    ["c", "cc", "cpp", "cxx", "c++", "rs", "go", "java", "kt", "cs", "pas", "hs"];
const SCRIPT_EXTENSIONS: [&str; 4] = ["py", "js", "rb", "pl"];

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    TooMuchOutput,
}

#[derive(Clone)]
pub struct Outcome {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    /// What the program printed, without the white space.
    pub fn words(&self) -> Vec<&str> {
        self.stdout.split_ascii_whitespace().collect()
    }
}

pub struct Program {
    pub path: OsString,
    pub arguments: Vec<OsString>,
}

impl Program {
    /// The error says why the program cannot be started.
    pub fn run(&self, input: String, most_output: usize) -> Result<Outcome, String> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let family = Family::found(&mut command);
        let mut child = command.spawn().map_err(|error| self.why_not_started(&error))?;
        let mut stdin = child.stdin.take().expect("it is piped");
        // A program need not read its input, so this may block or fail.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let stdout = Capture::start(child.stdout.take().expect("it is piped"), most_output);
        let stderr = Capture::start(child.stderr.take().expect("it is piped"), KEPT_STDERR);

        let mut status = None;
        wait_until(TIME_LIMIT, || {
            status = child.try_wait().ok().flatten();
            status.is_some() || stdout.is_full()
        });
        family.end(&mut child);
        wait_until(LAST_OUTPUT, || stdout.reader.is_finished() && stderr.reader.is_finished());
        let ending = match status {
            _ if stdout.is_full() => Ending::TooMuchOutput,
            Some(status) => Ending::Exited(status),
            None => Ending::OutOfTime,
        };
        Ok(Outcome { ending, stdout: stdout.text(), stderr: stderr.text() })
    }

    fn why_not_started(&self, error: &io::Error) -> String {
        let path = Path::new(&self.path);
        let name = printable(&path.to_string_lossy());
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let advice = if SOURCE_EXTENSIONS.contains(&&*extension) {
            "; it is a source file, so compile it first and give the program".to_string()
        } else if SCRIPT_EXTENSIONS.contains(&&*extension) {
            "; it is a source file, so compile it first, or put its interpreter before it, \
             as in --check python3 mine.py"
                .to_string()
        } else if name.starts_with('-') {
            "; all that follows --check is the command, so put options before it".to_string()
        } else if error.kind() == ErrorKind::NotFound
            && path.is_file()
            && !name.contains(['/', '\\'])
        {
            format!("; for the file in this folder, write ./{name}")
        } else if name.contains(' ') && !path.exists() {
            "; if this is a program and its arguments, drop the quotes".to_string()
        } else {
            String::new()
        };
        format!("cannot start {name}: {error}{advice}")
    }
}

fn wait_until(patience: Duration, mut is_done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_done() && start.elapsed() < patience {
        thread::sleep(Duration::from_millis(1));
    }
}

/// The start of what comes through a pipe. The rest is drained, so that the writer never blocks.
struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    most: usize,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, most: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = shared.lock().expect("no holder panics");
                let room = most - bytes.len();
                bytes.extend(&chunk[..count.min(room)]);
            }
        });
        Capture { bytes, most, reader }
    }

    fn is_full(&self) -> bool {
        self.bytes.lock().expect("no holder panics").len() == self.most
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes.lock().expect("no holder panics")).into_owned()
    }
}
