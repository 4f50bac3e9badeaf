//! A sample as it is pasted from a problem page: skips what stands around its numbers.

use super::characters::{is_digit, is_garbled, is_separator, within_line};
use super::fault::{Fault, unexpected, whole_number};
use super::heading::*;
use super::text::Text;

const MOST_TITLE_LINES: usize = 10;
const MOST_FILLERS: usize = 10;
const NO_HEADING: &str =
    "; delete such words, or put a line \"Input\" between them and the numbers";
const LONG_LINE: &str = "; a heading has at most 200 characters, so delete this line";
const LONG_TITLE: &str =
    "; at most ten lines may stand above the input heading, so paste from the sample's heading on";
const LATE_HEADING: &str =
    "; if the numbers above are cases, put a line \"Input\" above them, and if not, delete them";
const NUMBERED: &str = "; its numbers may be cases, so delete them or move them to the next line";
const WHOLE_PAGE: &str = "; of a whole problem page, paste from the sample's heading on";
const UNMARKED: &str = "; the numbers below may be cases or answers, so put a line \"Input\" right above the cases, and delete the others";
const TWO_COLUMNS: &str =
    "; with two columns, answers would be read as cases, so delete this line and the output column";
const NO_CASE: &str = "; no case follows it, so put the cases on the next line, or delete it";

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// No number and no heading yet.
    #[default]
    Title,
    /// Numbers under no heading.
    Bare,
    Input,
    /// An input that needs an output below it.
    Doubtful,
    Output,
}

/// A line of words.
#[derive(Clone, Default)]
pub struct Mark {
    pub line: u64,
    words: String,
    lower: String,
    /// What the number that was due there is called.
    due: &'static str,
}

impl Mark {
    fn refuse(&self, expected: &str, hint: &str) -> Result<(), Fault> {
        Err(unexpected(self.line, expected, &self.words, hint))
    }

    fn not_a_number(&self, hint: &str) -> Result<(), Fault> {
        self.refuse(&whole_number(self.due), hint)
    }
}

#[derive(Default)]
pub struct Pasted {
    part: Part,
    title_lines: usize,
    /// The heading of the first cases. It is empty until they are read.
    first: String,
    /// The words that stood within an input.
    fillers: Vec<String>,
    /// The last line of words that was no filler.
    above: Line,
    /// Whether no number has followed the last input heading yet.
    is_waiting: bool,
    /// A fence or a mention, below which numbers may be cases or answers.
    doubt: Option<Mark>,
    /// The last input heading, or before that the title's first line.
    pub marked: Mark,
}

impl Pasted {
    /// Skips to where the number called `due` must stand. Returns false if the input ends first.
    #[inline(always)]
    pub fn find_number(&mut self, text: &mut Text, due: &'static str) -> Result<bool, Fault> {
        loop {
            let line_before = text.line;
            while text.next_if(is_separator)?.is_some() {}
            let starts_line = text.line > line_before || self.part == Part::Title;
            let starts_number = match text.peek()? {
                None => return self.check_end().map(|()| false),
                Some('+' | '-') => text.char_at(1)?.is_some_and(is_digit),
                Some(c) => is_digit(c),
            };
            if starts_number && self.part == Part::Output && !self.may_be_cases(text)? {
                // An answer, or prose such as "3 disks". The input above it must have had cases.
                self.check_end()?;
            } else if starts_number || !starts_line {
                // A word after a number on its line, as in "3 x", is left to be refused as a number.
                return self.start_numbers().map(|()| true);
            }
            self.skip_words(text, due)?;
        }
    }

    /// Below an output, numbers beside words are prose.
    fn may_be_cases(&self, text: &mut Text) -> Result<bool, Fault> {
        let is_bare = |c| is_digit(c) || is_separator(c) || "+-.".contains(c);
        let is_in_doubt = self.doubt.is_some() && self.above != Line::Words;
        Ok(is_in_doubt && text.ahead(0, LONGEST, within_line)?.chars().all(is_bare))
    }

    #[inline]
    fn start_numbers(&mut self) -> Result<(), Fault> {
        if let Some(mark) = self.doubt.take() {
            let is_mixed = has_two_columns(&mark.lower) || before_value(&mark.lower).is_some();
            if self.above != Line::Mention || is_mixed {
                return mark.refuse("a heading", UNMARKED);
            }
            self.start_input(&mark)?;
        }
        if self.part == Part::Title {
            self.check_end()?;
            self.part = Part::Bare;
        } else if self.is_waiting && has_two_columns(&self.marked.lower) {
            return self.marked.refuse("one column of input", TWO_COLUMNS);
        } else if self.is_waiting && self.first.is_empty() {
            self.first = self.marked.lower.clone();
        }
        self.is_waiting = false;
        Ok(())
    }

    fn start_input(&mut self, heading: &Mark) -> Result<(), Fault> {
        if !self.is_waiting && self.is_in_input() {
            self.check_end()?;
        }
        let is_doubtful = is_doubtful(&self.first, &heading.lower);
        self.part = if is_doubtful { Part::Doubtful } else { Part::Input };
        self.is_waiting = true;
        self.doubt = None;
        self.marked = heading.clone();
        Ok(())
    }

    /// Refuses words or a heading with no numbers below, and numbers that may hold the answers.
    fn check_end(&self) -> Result<(), Fault> {
        match self.part {
            Part::Title if self.title_lines > 0 => self.marked.not_a_number(NO_HEADING),
            _ if self.is_waiting => self.marked.refuse("a heading with cases below it", NO_CASE),
            Part::Doubtful => self.marked.refuse("a heading for each part", UNMARKED),
            _ => Ok(()),
        }
    }

    /// Skips a line that holds no cases, or refuses it.
    #[cold]
    fn skip_words(&mut self, text: &mut Text, due: &'static str) -> Result<(), Fault> {
        let words = text.ahead(0, LONGEST + 1, within_line)?;
        let mark = Mark { line: text.line, lower: words.to_ascii_lowercase(), words, due };
        let kind = self.kind_here(&mark.lower);
        if kind != Line::Filler {
            self.above = kind;
            self.follow(kind, &mark)?;
        }
        let is_prose = matches!(kind, Line::Words | Line::Mention);
        while let Some(c) = text.next_if(within_line)? {
            // What could not be decoded may be a digit too.
            if self.is_in_input() && (is_garbled(c) || (is_prose && is_digit(c))) {
                return mark.not_a_number(WHOLE_PAGE);
            }
        }
        Ok(())
    }

    /// What each kind of line does in each part.
    fn follow(&mut self, kind: Line, mark: &Mark) -> Result<(), Fault> {
        let is_output_due = !self.is_waiting && self.marked.lower != self.first;
        match (self.part, kind) {
            // First, since prose where a doubtful input's output is due refuses that input.
            (Part::Doubtful, Line::Words | Line::Mention) if is_output_due => self.check_end()?,
            (_, Line::Fence | Line::Mention) => self.doubt = Some(mark.clone()),
            (Part::Title, Line::Words | Line::Output) => self.add_title(mark)?,
            (Part::Output, Line::Words | Line::Output) => {}
            (Part::Bare, Line::Words) => mark.not_a_number("")?,
            (Part::Bare, _) => mark.not_a_number(LATE_HEADING)?,
            (_, Line::Words) => {
                self.fillers.push(shape(&mark.lower));
                self.fillers.truncate(MOST_FILLERS);
            }
            (_, Line::Output) => {
                self.part = Part::Output;
                self.doubt = None;
            }
            (_, Line::Numbered) => {
                mark.refuse("a heading alone", &[NUMBERED, WHOLE_PAGE].concat())?
            }
            _ => self.start_input(mark)?,
        }
        Ok(())
    }

    fn is_in_input(&self) -> bool {
        !matches!(self.part, Part::Title | Part::Output)
    }

    /// What `line` is at this place. The first arm that fits decides.
    fn kind_here(&self, line: &str) -> Line {
        let (has_digit, is_above_sample) = (line.contains(is_digit), self.first.is_empty());
        let follows_cases = self.is_in_input() && !self.is_waiting && self.doubt.is_none();
        match kind_alone(line) {
            // Only a fence that closes cases may part them from their answers.
            Line::Fence if !follows_cases => Line::Filler,
            // "Copy", seen within an input before.
            Line::Words if !has_digit && self.fillers.contains(&shape(line)) => Line::Filler,
            // "Example 1", below "Sample Input/Output".
            Line::Words if self.part == Part::Doubtful && self.is_waiting && is_label(line) => {
                Line::Filler
            }
            // The arms below tell a heading from a mention, so they need the word for input.
            kind if !names_input(line) => kind,
            // "Sample Input 2" is a heading in any part.
            kind if is_like(&self.first, line) => kind,
            // Within an input, no number is skipped.
            kind if self.part != Part::Output && (is_above_sample || has_digit) => kind,
            // A whole page describes its output above the first sample.
            Line::Input if is_above_sample && (has_digit || is_stock(line)) => Line::Input,
            // "Huge input, scanf is recommended."
            _ => Line::Mention,
        }
    }

    fn add_title(&mut self, mark: &Mark) -> Result<(), Fault> {
        if self.title_lines == 0 {
            self.marked = mark.clone();
        }
        self.title_lines += 1;
        if self.title_lines > MOST_TITLE_LINES {
            return self.marked.not_a_number(LONG_TITLE);
        }
        // So long a word is no title, and its end may never come.
        if mark.words.chars().count() > LONGEST && !mark.words.contains(is_separator) {
            return mark.not_a_number(LONG_LINE);
        }
        Ok(())
    }
}
