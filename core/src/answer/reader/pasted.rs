//! A sample as it is pasted from a problem page: skips what stands around its numbers.

use super::characters::{is_digit, is_garbled, is_separator, within_line};
use super::fault::{Fault, unexpected, whole_number};
use super::heading::*;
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

#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    /// No number and no heading yet.
    #[default]
    Title,
    /// Numbers under no heading.
    Bare,
    Input,
    Output,
}

/// A line's number, and its words.
type Mark = (u64, String);

#[derive(Default)]
pub struct Pasted {
    part: Part,
    title_lines: usize,
    /// The input heading that no number has followed yet.
    waiting: Option<Line>,
    /// Whether the last heading named both parts, so that an output heading must follow.
    names_both: bool,
    /// A fence or a sentence, below which numbers may be cases or answers.
    doubt: Option<Mark>,
    /// The heading that this sentence is after all, if numbers come next.
    lead: Option<Line>,
    /// The last input heading, or before that the title's first line.
    pub marked: Mark,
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
            while text.next_if(is_separator)?.is_some() {}
            let starts_line = text.line > line_before || self.part == Part::Title;
            let starts_number = match text.peek()? {
                None => return self.check_end(name).map(|()| false),
                Some('+' | '-') => text.char_at(1)?.map_or(false, is_digit),
                Some(c) => is_digit(c),
            };
            if starts_line && !starts_number {
                if self.skip_words(text, name)? && at_heading == AtHeading::Stop {
                    return Ok(false);
                }
            } else if self.part == Part::Output && !self.may_be_cases(text)? {
                self.check_end(name)?;
                while text.next_if(within_line)?.is_some() {}
            } else {
                return self.start_numbers(name).map(|()| true);
            }
        }
    }

    /// Below an output. Numbers beside words are prose, unless they take the place of an input.
    fn may_be_cases(&mut self, text: &mut Text) -> Result<bool, Fault> {
        Ok(self.doubt.is_some()
            && (letters(&text.ahead(LONGEST, within_line)?) == 0
                || self.lead.take() == Some(Line::Input)))
    }

    #[inline]
    fn start_numbers(&mut self, name: &str) -> Result<(), Fault> {
        match (self.doubt.take(), self.lead) {
            (Some(mark), Some(kind)) => self.start_input(kind, mark, name)?,
            (Some((line, words)), _) => {
                return Err(unexpected(line, "a heading", &words, UNMARKED));
            }
            _ => {}
        }
        if self.part == Part::Title {
            self.check_end(name)?;
            self.part = Part::Bare;
        }
        match self.waiting.take() {
            Some(Line::TwoColumns) => Err(self.fault("one column of input", TWO_COLUMNS)),
            _ => Ok(()),
        }
    }

    fn start_input(&mut self, kind: Line, marked: Mark, name: &str) -> Result<(), Fault> {
        if self.names_both && self.waiting.is_none() {
            self.check_end(name)?;
        }
        let (waiting, names_both) = (Some(kind), kind == Line::Both);
        *self = Pasted { part: Part::Input, waiting, names_both, marked, ..Pasted::default() };
        Ok(())
    }

    /// Refuses words or a heading with no numbers below, and numbers that may hold the answers.
    fn check_end(&self, name: &str) -> Result<(), Fault> {
        match self.waiting {
            _ if self.title_lines > 0 => Err(self.fault(&whole_number(name), NO_HEADING)),
            Some(_) => Err(self.fault("a heading with cases below it", NO_CASE)),
            _ if self.names_both => Err(self.fault("a heading for each part", UNMARKED)),
            _ => Ok(()),
        }
    }

    /// Skips a line that starts with no number, or refuses it. Returns whether it is a heading.
    #[cold]
    fn skip_words(&mut self, text: &mut Text, name: &str) -> Result<bool, Fault> {
        let (line, words) = (text.line, text.ahead(LONGEST + 1, within_line)?);
        let refuse = |hint| Err(unexpected(line, &whole_number(name), &words, hint));
        let (lower, mark) = (&words.to_ascii_lowercase(), (line, words.clone()));
        let follows_cases = self.waiting.is_none() && matches!(self.part, Part::Bare | Part::Input);
        let (mut kind, is_sentence) = match self.part {
            Part::Title | Part::Bare => (classify(lower), false),
            _ => classify_below(lower),
        };
        match (self.part, kind) {
            _ if is_sentence && (follows_cases || self.part == Part::Output) => {
                let may_lead = kind == Line::Input || (kind == Line::Both && !follows_cases);
                (self.doubt, self.lead) = (Some(mark), may_lead.then_some(kind));
                kind = self.lead.unwrap_or(Line::Words);
            }
            (_, Line::Fence) => self.doubt = self.doubt.take().or(follows_cases.then_some(mark)),
            (Part::Output, Line::Words)
                if SOURCE.contains(&lower.trim_matches(|c: char| !c.is_alphabetic())) =>
            {
                self.doubt = None
            }
            (Part::Input | Part::Output, Line::Words) => {
                self.lead = self.lead.filter(|_| holds(lower, COPY_BUTTON));
            }
            (Part::Bare, Line::Words) => return refuse(""),
            (Part::Bare, _) => return refuse(LATE_HEADING),
            (_, Line::Numbered) => {
                let hint = [NUMBERS_IN_HEADING, WHOLE_PAGE].concat();
                return Err(unexpected(line, "a heading alone", &words, &hint));
            }
            (_, Line::Input | Line::TwoColumns | Line::Both) => {
                self.start_input(kind, mark, name)?
            }
            (Part::Input | Part::Output, Line::Output) => {
                (self.part, self.names_both, self.doubt) = (Part::Output, false, None);
            }
            _ if self.title_lines == MOST_TITLE_LINES => {
                return Err(self.fault(&whole_number(name), LONG_TITLE));
            }
            // So long a word is no title, and its end may never come.
            _ if words.chars().count() > LONGEST && !words.contains(is_separator) => {
                return refuse(LONG_LINE);
            }
            _ => {
                self.title_lines += 1;
                if self.title_lines == 1 {
                    self.marked = mark;
                }
            }
        }
        while let Some(c) = text.next_if(within_line)? {
            // What could not be decoded may be a digit too.
            if self.part == Part::Input && (is_garbled(c) || (kind == Line::Words && is_digit(c))) {
                return refuse(WHOLE_PAGE);
            }
        }
        Ok(!matches!(kind, Line::Fence | Line::Words))
    }

    fn fault(&self, expected: &str, hint: &str) -> Fault {
        unexpected(self.marked.0, expected, &self.marked.1, hint)
    }
}
