//! What can go wrong, and the one line that says so.

use std::fmt;
use std::io::{self, Write};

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
    /// Whether the output's reader went away, as `head` does. That is no failure.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Fault::Write(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Input(line, what) => write!(out, "line {line}: {what}"),
            Fault::Read(error) => write!(out, "cannot read the input: {error}"),
            Fault::Write(error) => write!(out, "cannot write the output: {error}"),
        }
    }
}

pub fn complain(name: &str, message: &str) {
    // If standard error fails too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{name}: {message}");
}

pub fn unexpected(line: u64, expected: &str, found: &str, mut hint: &str) -> Fault {
    if found.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        hint = "; the encoding is not known, so save the file as UTF-8";
    }
    Fault::Input(line, format!("expected {expected}, found {}{hint}", quote(found)))
}

/// `text` in quotes, shortened, and safe to show in a terminal.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let more = text.chars().nth(SHOWN).map_or("", |_| "...");
    format!("\"{shown}{more}\"")
}
