//! What can go wrong, and the one line that says so.

use std::io::{self, Write};
use std::process::ExitCode;

/// A byte that is not text travels as the private-use character `STRAY + byte`.
pub const STRAY: u32 = 0x10_ff00;
/// How many characters of a token a message shows.
pub const SHOWN: usize = 32;

#[derive(Debug)]
pub enum Fault {
    /// A line number, and what is wrong there.
    Input(u64, String),
    Read(io::Error),
    Write(io::Error),
}

impl Fault {
    /// Tells the user. `file` is empty or ends in ": ", and `unit` is what a line is called.
    pub fn report(self, name: &str, file: &str, unit: &str) -> ExitCode {
        let message = match self {
            Fault::Input(line, what) => format!("{file}{unit} {line}: {what}"),
            Fault::Read(error) => format!("{file}cannot read the input: {error}"),
            Fault::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Fault::Write(error) => format!("cannot write the output: {error}"),
        };
        let _ = writeln!(io::stderr(), "{name}: {message}");
        ExitCode::FAILURE
    }
}

pub fn is_stray(c: char) -> bool {
    c as u32 >= STRAY
}

/// `text` in quotes, shortened, and safe to show in a terminal.
pub fn quote(text: &str) -> String {
    let escape = |c: char| match c {
        _ if is_stray(c) => format!("\\x{:02X}", c as u8),
        _ => c.escape_debug().to_string(),
    };
    let shown: String = text.chars().take(SHOWN).map(escape).collect();
    let more = text.chars().nth(SHOWN).map_or("", |_| "...");
    format!("\"{shown}{more}\"")
}
