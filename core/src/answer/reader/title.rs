//! The lines above the first input heading. Their limits stop a file that is no input at all.

use super::characters::{is_garbled, is_separator};
use super::fault::Fault;
use super::heading::{Kind, LONGEST, after_fence};
use super::line::Line;

const MOST_LINES: usize = 10;
const LONG_TITLE: &str =
    "; at most ten lines may stand above the input heading, so paste from the sample's heading on";
const LONG_LINE: &str = "; a heading has at most 200 characters, so delete this line";
const ONLY_WORDS: &str = "; no case was found, so write the cases under a line \"Input\"";

/// In each method, `due` is what a message calls the first number.
#[derive(Default)]
pub struct Title {
    /// The first line that is no filler.
    first: Option<Line>,
    lines: usize,
}

impl Title {
    pub fn add(&mut self, kind: Kind, line: &Line, due: &str) -> Result<(), Fault> {
        if kind != Kind::Filler && self.first.is_none() {
            self.first = Some(line.clone());
        }
        self.lines += usize::from(after_fence(&line.words).is_none());
        if self.lines > MOST_LINES {
            return self.first.as_ref().unwrap_or(line).refuse(due, LONG_TITLE);
        }
        // So long a word is no title, and its end may never come.
        if line.words.chars().count() > LONGEST && !line.words.contains(is_separator) {
            return line.refuse(due, LONG_LINE);
        }
        Ok(())
    }

    /// Refuses words that no input heading follows.
    pub fn check_end(&self, due: &str) -> Result<(), Fault> {
        self.first.as_ref().map_or(Ok(()), |first| first.refuse(due, ONLY_WORDS))
    }

    /// If the file starts with bytes that are no text, they are the cause of a later `fault`.
    pub fn explain(&self, fault: Fault, due: &str) -> Fault {
        let is_text = self.first.as_ref().is_none_or(|first| !first.words.contains(is_garbled));
        if is_text { fault } else { self.check_end(due).err().unwrap_or(fault) }
    }
}
