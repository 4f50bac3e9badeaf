//! A sample as it is pasted from a problem page: skips what stands around its numbers.

use super::characters::{BYTE_ORDER_MARK, is_digit, is_garbled, is_separator, within_line};
use super::fault::{Fault, unexpected, whole_number};
use super::heading::{LONGEST, Line, classify, ends_with_input, is_prose};
use super::text::Text;

const MOST_TITLE_LINES: usize = 10;
const NO_HEADING: &str =
    "; delete such words, or put a line \"Input\" between them and the numbers";
const LONG_LINE: &str = "; a heading has at most 200 characters, so delete this line";
const LONG_TITLE: &str =
    "; at most ten lines may stand above the input heading, so paste from the sample's heading on";
const LATE_HEADING: &str =
    "; if the numbers above are cases, put a line \"Input\" above them, and if not, delete them";
const NUMBERS_IN_HEADING: &str =
    "; its numbers may be cases, so delete them or move them to the next line";
const WHOLE_PAGE: &str = "; of a whole problem page, paste from the sample's heading on";
const UNMARKED: &str = "; the numbers below may be cases or answers, so put a line \"Input\" or \"Output\" where each starts";
const TWO_COLUMNS: &str =
    "; with two columns, answers would be read as cases, so delete this line and the output column";
const NO_CASE: &str = "; no case follows it, so put the cases on the next line, or delete it";

/// What a heading means where a number is due.
#[derive(Clone, Copy, PartialEq)]
pub enum AtHeading {
    /// Between two inputs, the next number is that of the next input.
    GoOn,
    /// Within a case or a block, the input ends here.
    Stop,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    /// No number and no heading yet, and this many other lines.
    Title(usize),
    /// Numbers under no heading.
    Bare,
    Input,
    Output,
}

pub struct Pasted {
    part: Part,
    /// The input heading that no number has followed yet.
    waiting: Option<Line>,
    /// Whether the last heading named both parts, so that an output heading must follow.
    names_both: bool,
    /// Raised if a number comes next.
    doubt: Option<Fault>,
    /// The last input heading, or before that the title's first line.
    marked: String,
    pub(super) marked_line: u64,
}

impl Default for Pasted {
    fn default() -> Self {
        Pasted {
            part: Part::Title(0),
            waiting: None,
            names_both: false,
            doubt: None,
            marked: String::new(),
            marked_line: 0,
        }
    }
}

impl Pasted {
    /// Skips to where the number called `name` must stand. Returns false if the input ends first.
    #[inline(always)]
    pub fn find_number(
        &mut self,
        text: &mut Text,
        name: &str,
        at_heading: AtHeading,
    ) -> Result<bool, Fault> {
        loop {
            let line_before = text.line;
            let mut indent = 0;
            while let Some(c) = text.next_if(is_separator)? {
                let width = usize::from(c != BYTE_ORDER_MARK);
                indent = if within_line(c) { LONGEST.min(indent + width) } else { 0 };
            }
            let starts_line = text.line > line_before || self.part == Part::Title(0);
            let starts_number = match text.peek()? {
                None => return self.check_end(name).map(|()| false),
                Some('+' | '-') => text.char_at(1)?.map_or(false, is_digit),
                Some(c) => is_digit(c),
            };
            if starts_line && !starts_number {
                if self.skip_words(text, indent, name)? && at_heading == AtHeading::Stop {
                    return Ok(false);
                }
            } else if let Some(doubt) = self.doubt.take() {
                return Err(doubt);
            } else if self.part == Part::Output {
                self.check_end(name)?;
                while text.next_if(within_line)?.is_some() {}
            } else {
                return self.start_numbers(name).map(|()| true);
            }
        }
    }

    #[inline]
    fn start_numbers(&mut self, name: &str) -> Result<(), Fault> {
        match (self.part, self.waiting.take()) {
            (Part::Title(0), _) => self.part = Part::Bare,
            (Part::Title(_), _) => return Err(self.title_fault(name, NO_HEADING)),
            (_, Some(Line::TwoColumns)) => {
                return Err(self.fault("one column of input", TWO_COLUMNS));
            }
            _ => {}
        }
        Ok(())
    }

    /// Refuses words or a heading with no numbers below, and numbers that may hold the answers.
    fn check_end(&self, name: &str) -> Result<(), Fault> {
        match (self.part, self.waiting) {
            (Part::Title(1..), _) => Err(self.title_fault(name, NO_HEADING)),
            (_, Some(_)) => Err(self.fault("a heading with cases below it", NO_CASE)),
            _ if self.names_both => Err(self.fault("a heading for each part", UNMARKED)),
            _ => Ok(()),
        }
    }

    /// Skips a line that starts with no number, or refuses it. Returns whether it is a heading.
    #[cold]
    fn skip_words(&mut self, text: &mut Text, indent: usize, name: &str) -> Result<bool, Fault> {
        let (line, words) = (text.line, text.ahead(LONGEST + 1, within_line)?);
        let refuse = |hint| Err(unexpected(line, &whole_number(name), &words, hint));
        let (kind, is_doubtful) = self.in_context(classify(&words, indent), &words);
        match (self.part, kind) {
            (_, Line::Fence) | (Part::Input | Part::Output, Line::Words) => {}
            (Part::Bare, Line::Words) => return refuse(""),
            (Part::Bare, _) => return refuse(LATE_HEADING),
            (_, Line::InputWithNumbers) => {
                let hint = [NUMBERS_IN_HEADING, WHOLE_PAGE].concat();
                return Err(unexpected(line, "a heading alone", &words, &hint));
            }
            (_, Line::Input | Line::TwoColumns | Line::Both) => {
                if self.names_both && self.waiting.is_none() {
                    self.check_end(name)?;
                }
                self.part = Part::Input;
                self.waiting = Some(kind);
                self.mark(line, &words);
            }
            (Part::Input | Part::Output, Line::Output) => self.part = Part::Output,
            (Part::Title(MOST_TITLE_LINES), _) => return Err(self.title_fault(name, LONG_TITLE)),
            // So long a word is no title, and its end may never come.
            (Part::Title(_), _)
                if words.chars().count() > LONGEST && !words.contains(is_separator) =>
            {
                return refuse(LONG_LINE);
            }
            (Part::Title(lines), _) => {
                self.part = Part::Title(lines + 1);
                if lines == 0 {
                    self.mark(line, &words);
                }
            }
        }
        let is_heading = !matches!(kind, Line::Fence | Line::Words);
        if is_heading {
            self.names_both = kind == Line::Both;
        }
        if is_doubtful {
            self.doubt = Some(unexpected(line, "a heading", &words, UNMARKED));
        } else if is_heading || (self.part == Part::Output && kind == Line::Words) {
            self.doubt = None;
        }
        while let Some(c) = text.next_if(within_line)? {
            // What could not be decoded may be a digit too.
            if self.part == Part::Input && (is_garbled(c) || (kind == Line::Words && is_digit(c))) {
                return refuse(WHOLE_PAGE);
            }
        }
        Ok(is_heading)
    }

    /// What a line is where it stands, and whether a number next would have two readings.
    fn in_context(&self, kind: Line, words: &str) -> (Line, bool) {
        let follows_cases =
            self.part == Part::Bare || (self.part == Part::Input && self.waiting.is_none());
        match (self.part, kind) {
            (_, Line::Fence) => (kind, follows_cases),
            (Part::Title(_) | Part::Bare, _) | (_, Line::Words) => (kind, false),
            _ if !is_prose(words) => (kind, false),
            (_, Line::Output) => (kind, follows_cases),
            (Part::Input, Line::Input) if ends_with_input(words) => (kind, false),
            (Part::Input, Line::TwoColumns | Line::Both) => (Line::Words, true),
            _ => (Line::Words, ends_with_input(words)),
        }
    }

    fn mark(&mut self, line: u64, words: &str) {
        self.marked = words.to_string();
        self.marked_line = line;
    }

    fn title_fault(&self, name: &str, hint: &str) -> Fault {
        self.fault(&whole_number(name), hint)
    }

    fn fault(&self, expected: &str, hint: &str) -> Fault {
        unexpected(self.marked_line, expected, &self.marked, hint)
    }
}
