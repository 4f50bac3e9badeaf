//! What can go wrong, and the one line that says so.

use super::decode::BROKEN_UTF16;
use std::{fmt, io};

/// How many characters of a token a message shows.
pub const SHOWN: usize = 32;

#[derive(Debug)]
pub enum Fault {
    /// A line number, and what is wrong there.
    Input(u64, String),
    Read(io::Error),
    Write(io::Error),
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

/// `hint` is empty or starts with "; ". It gives way if `found` is not text at all.
pub fn unexpected(line: u64, expected: &str, found: &str, hint: &str) -> Fault {
    let is_binary = |c: char| matches!(c, '\x01'..='\x06' | '\x0e'..='\x19');
    // UTF-16 has a NUL beside every ASCII character.
    let between_nuls = found.trim_matches(|c| c != '\0').trim_matches('\0');
    let hint = if found.chars().take(SHOWN).any(is_binary) {
        "; this is not a text file, so save a spreadsheet as CSV, and a document as plain text"
    } else if found.contains(BROKEN_UTF16) {
        "; 8-bit text was appended to UTF-16, or the file was cut short, so retype the garbled text \
         in an editor, and save the file as UTF-8"
    } else if found.contains(char::REPLACEMENT_CHARACTER) || !between_nuls.is_empty() {
        "; the encoding is not known, so save the file as UTF-8"
    } else if found.contains('\0') {
        "; delete the NUL bytes, and check that the file was saved whole"
    } else {
        hint
    };
    // `BROKEN_UTF16` is our own mark, and no character of the file, so it is shown as unreadable.
    let found = quote(&found.replace(BROKEN_UTF16, "\u{fffd}"));
    Fault::Input(line, format!("expected {expected}, found {found}{hint}"))
}

/// For UTF-16 whose `last` character may be the end of 8-bit cases.
pub fn appended(line: u64, last: char) -> Fault {
    let last = quote(&last.to_string());
    let what = format!(
        "the input ends in {last}, as it would if 8-bit text was appended to UTF-16, so retype any \
         garbled text in an editor, and save the file as UTF-8"
    );
    Fault::Input(line, what)
}

/// `text` in quotes, shortened, and safe to show in a terminal.
pub fn quote(text: &str) -> String {
    let shown: String = text.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let more = text.chars().nth(SHOWN).map_or("", |_| "...");
    format!("\"{shown}{more}\"")
}
