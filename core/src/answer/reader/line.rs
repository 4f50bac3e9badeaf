//! A line that holds no cases, in bounded memory.

use super::characters::{is_blank, within_line};
use super::fault::{Fault, unexpected};
use super::heading::LONGEST;
use super::text::Text;

#[derive(Clone, Default)]
pub struct Line {
    pub number: u64,
    /// Its start, which shows whether it has over `LONGEST` characters before its last blanks.
    pub words: String,
}

impl Line {
    /// Reads on from its `first` character, where that is consumed already.
    pub fn read(first: Option<char>, text: &mut Text) -> Result<Self, Fault> {
        let mut words = String::from_iter(first);
        for _ in 0..LONGEST {
            let Some(c) = text.next_if(within_line)? else { break };
            words.push(c);
        }
        text.skip(is_blank)?;
        words.extend(text.next_if(within_line)?);
        words.truncate(words.trim_end_matches(is_blank).len());
        Ok(Line { number: text.line, words })
    }

    /// Skips to the line's next `wanted` character and adds it, or else to the line's end.
    /// Returns whether there was one.
    pub fn add_next(&mut self, wanted: fn(char) -> bool, text: &mut Text) -> Result<bool, Fault> {
        text.skip(|c| within_line(c) && !wanted(c))?;
        let found = text.next_if(within_line)?;
        self.words.extend(found);
        Ok(found.is_some())
    }

    pub fn refuse(&self, expected: &str, hint: &str) -> Result<(), Fault> {
        Err(unexpected(self.number, expected, &self.words, hint))
    }
}
