//! A sample as it is pasted from a problem page: numbers belong to the heading right above them.

use super::characters::*;
use super::fault::Fault;
use super::heading::{Kind, LONGEST, is_numbers, kind};
use super::{line::Line, text::Text, title::Title};

// To follow one of these ways out must never make cases of answers.
const NO_HEADING: &str = "; put a line \"Input\" right above numbers that are all cases, put \
                          \"Output\" right above answers, and delete other numbers, such as those \
                          in notes";
const LATE_HEADING: &str = "; the numbers above have no heading, so if they are all cases, put a \
                            line \"Input\" above them, and otherwise delete those that are not";
const NUMBERED: &str = "; its numbers may be cases, so if they are all cases, move them to the \
                        next line, and otherwise delete those that are not";
const NO_INPUT: &str = "; write the input of its numbers above it, or delete them, or if they are \
                        all cases, move them under a line \"Input\"";
const MIXED: &str = "; write cases as bare numbers, and \"Output\" above answers; of a whole \
                     problem page, paste from the sample's heading on";
const NO_CASE: &str = "; no case follows it, so put the cases on the next line, or delete it";

/// What the last heading named.
#[derive(Default, PartialEq)]
enum Part {
    #[default]
    Top,
    Input,
    Output,
}

#[derive(PartialEq)]
enum Next {
    Cases,
    Skipped,
}

#[derive(Default)]
pub struct Pasted {
    part: Part,
    /// Whether numbers stood in this part.
    has_numbers: bool,
    /// Whether `above` parts what comes next from the heading.
    is_closed: bool,
    /// The last line that was no number, apart from fillers that closed nothing.
    above: Line,
    has_cases: bool,
    /// How many inputs with cases have had no output.
    outputs_due: u64,
    input_heading: Option<Line>,
    title: Title,
}

impl Pasted {
    /// The line of the last input heading, or 0.
    pub fn input_line(&self) -> u64 {
        self.input_heading.as_ref().map_or(0, |heading| heading.number)
    }

    /// Skips to where the next number must stand. Returns false if the input ends first.
    /// `due` is what a message then says was expected.
    #[inline(always)]
    pub fn find_number(&mut self, text: &mut Text, due: &str) -> Result<bool, Fault> {
        if self.has_cases {
            text.skip(is_separator)?;
            // A word after a number on its line, as in "3 x", is left to be refused as a number.
            if text.peek()?.is_some_and(within_line) {
                return Ok(true);
            }
        }
        loop {
            text.skip(|c| is_space(c) || !within_line(c))?;
            let starts_number = match text.peek()? {
                None => return self.check_end(due).map(|()| false),
                Some('+' | '-') => text.char_at(1)?.is_some_and(is_digit),
                Some(c) => is_digit(c),
            };
            // A case is answered without waiting for the end of its line.
            if (starts_number && self.takes_cases()) || self.next_line(text, due)? == Next::Cases {
                self.outputs_due += u64::from(!self.has_numbers);
                (self.has_numbers, self.has_cases) = (true, true);
                return Ok(true);
            }
        }
    }

    /// After a closing 0, skips to the cases of a later input. Returns false if there is none.
    /// With no heading, nothing more is read, so that a terminal returns at once.
    pub fn find_later_input(&mut self, text: &mut Text, due: &str) -> Result<bool, Fault> {
        let closed = self.input_line();
        if closed == 0 || !self.find_number(text, due)? {
            return Ok(false);
        }
        if self.input_line() == closed {
            Line::read(None, text)?
                .refuse("no more numbers in an input after its closing 0", NO_HEADING)?;
        }
        Ok(true)
    }

    fn takes_cases(&self) -> bool {
        !self.is_closed && self.part != Part::Output
    }

    /// Stops at the line's first number if it holds cases, and otherwise skips or refuses it.
    #[cold]
    fn next_line(&mut self, text: &mut Text, due: &str) -> Result<Next, Fault> {
        text.skip(is_blank)?;
        // An empty first column makes the line a table's row, and no heading.
        let comma = text.next_if(parts_columns)?;
        text.skip(is_separator)?;
        if self.takes_cases() && is_numbers(&text.ahead(0, LONGEST, within_line)?) {
            return Ok(Next::Cases);
        }
        if text.peek()?.is_some_and(within_line) {
            let line = Line::read(comma, text)?;
            self.skip_line(line, text, due).map_err(|fault| match self.input_heading {
                None => self.title.explain(fault, due),
                Some(_) => fault,
            })?;
        }
        Ok(Next::Skipped)
    }

    fn skip_line(&mut self, mut line: Line, text: &mut Text, due: &str) -> Result<(), Fault> {
        let kind_of_start = kind(&line.words);
        self.follow(kind_of_start, &line, due)?;
        if self.input_heading.is_none() && !self.has_cases {
            self.title.add(kind_of_start, &line, due)?;
        }
        // In the rest of a long line of words, only a digit can change what it is.
        if line.add_next(may_be_digit, text)? && kind_of_start == Kind::Words {
            self.follow(kind(&line.words), &line, due)?;
        }
        line.add_next(may_hide_cases, text)?;
        match line.words.chars().find(|&c| may_hide_cases(c)) {
            Some('\0') => line.refuse("text with no NUL", ""),
            Some(_) => line.refuse("readable text", ""),
            None => Ok(()),
        }
    }

    /// What each kind of line does in each part. The first arm that fits decides.
    fn follow(&mut self, kind: Kind, line: &Line, due: &str) -> Result<(), Fault> {
        let is_below_bare_cases = self.part == Part::Top && self.has_cases;
        match kind {
            // A line that starts with 200 signs, such as dashes.
            Kind::Numbers if self.takes_cases() => line.refuse(due, "")?,
            Kind::Numbers => return self.skip_answers(line),
            Kind::Filler if self.is_closed || !self.has_numbers => return Ok(()),
            Kind::Filler => self.is_closed = true,
            Kind::Words if is_below_bare_cases => line.refuse(due, "")?,
            _ if is_below_bare_cases => line.refuse(due, LATE_HEADING)?,
            Kind::Words if self.part == Part::Input && line.words.contains(may_be_digit) => {
                line.refuse(due, MIXED)?;
            }
            Kind::Words => self.is_closed = true,
            Kind::InputWithNumbers => line.refuse("a heading alone", NUMBERED)?,
            Kind::Input => {
                self.start(Part::Input);
                self.input_heading = Some(line.clone());
            }
            Kind::Output | Kind::OutputWithNumbers => {
                // Above the first cases, a whole page describes its input in words.
                if self.has_cases {
                    self.check_end(due)?;
                }
                self.start(Part::Output);
            }
        }
        self.above = line.clone();
        if kind == Kind::OutputWithNumbers {
            self.skip_answers(line)?;
            self.is_closed = true;
        }
        Ok(())
    }

    fn start(&mut self, part: Part) {
        (self.part, self.has_numbers, self.is_closed) = (part, false, false);
    }

    /// Numbers that are no cases must be the output of an input.
    fn skip_answers(&mut self, line: &Line) -> Result<(), Fault> {
        if self.is_closed {
            let expected = format!("a heading above the numbers on line {}", line.number);
            return self.above.refuse(&expected, NO_HEADING);
        }
        if !self.has_numbers {
            if self.outputs_due == 0 {
                return self.above.refuse("an input for each output", NO_INPUT);
            }
            self.outputs_due -= 1;
            self.has_numbers = true;
        }
        Ok(())
    }

    /// Refuses an input with no cases, and a text with none at all.
    fn check_end(&self, due: &str) -> Result<(), Fault> {
        let lacks_cases = !self.has_cases || (self.part == Part::Input && !self.has_numbers);
        match &self.input_heading {
            None => self.title.check_end(due),
            Some(heading) if lacks_cases => {
                heading.refuse("a heading with cases below it", NO_CASE)
            }
            Some(_) => Ok(()),
        }
    }
}
