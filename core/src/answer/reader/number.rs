//! Text to numbers. What could be read in two ways is refused.

use super::characters::{ends_number, is_comma, is_digit, is_zero_width, may_mark_thousands};
use super::fault::{Fault, SHOWN, unexpected};
use super::pasted::Pasted;
use super::text::Text;

/// Holds more characters than a message shows, however wide they are.
const SPELLING_BYTES: usize = 4 * SHOWN;
const THOUSANDS_MARK: &str = "; drop a thousands mark, or put a space after it";
const DECIMAL_COMMA: &str =
    "; in quotes a comma may be a decimal mark, so write a whole number, or put a space after it";
const ZERO_WIDTH: &str =
    "; an invisible character parts its digits, so delete it or make it a space";

/// What a heading means where a number is due.
#[derive(PartialEq)]
pub enum AtHeading {
    /// Between two inputs, the next number is that of the next input.
    GoOn,
    /// Within a case or a block, the input ends here.
    Stop,
}

pub enum Token {
    Number(u64),
    /// The digits up to the one that passed the limit. The rest is not waited for.
    TooLarge(u64),
    End,
}

pub struct Numbers<'a> {
    pub text: Text<'a>,
    pub pasted: Pasted,
    /// The line of the last number, where an early end is reported.
    pub line: u64,
    /// How the last number was written, as far as a message would show it.
    pub spelling: String,
}

impl<'a> Numbers<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Numbers { text, pasted: Pasted::default(), line: 1, spelling: String::new() }
    }

    /// Reads a number, and stops right after it. `due` is what a message says was expected, and
    /// `limit` is at most 10^18.
    #[inline(always)]
    pub fn read(
        &mut self,
        due: &'static str,
        limit: u64,
        at_heading: AtHeading,
    ) -> Result<Token, Fault> {
        let is_found = self.pasted.find_number(&mut self.text, due)?;
        if !is_found || (at_heading == AtHeading::Stop && self.pasted.input_line() > self.line) {
            return Ok(Token::End);
        }
        self.line = self.text.line;
        self.spelling.clear();
        if let Some(sign) = self.text.next_if(|c| c == '+')? {
            self.spell(sign);
        }
        let mut value = 0;
        while let Some(c) = self.text.next_if(is_digit)? {
            value = value * 10 + u64::from(c) % 16;
            self.spell(c);
            if value > limit {
                return Ok(Token::TooLarge(value));
            }
        }
        // Most numbers are spared the closer look.
        if value == 0 || !matches!(self.text.peek()?, Some(' ' | '\r' | '\n' | ';')) {
            self.check_end(due)?;
        }
        Ok(Token::Number(value))
    }

    #[inline(always)]
    fn spell(&mut self, c: char) {
        if self.spelling.len() < SPELLING_BYTES {
            self.spelling.push(c);
        }
    }

    /// Refuses digits that are only the start of something else.
    fn check_end(&mut self, due: &str) -> Result<(), Fault> {
        let has_digits = self.spelling.ends_with(is_digit);
        let (rest, hint) = match self.text.peek()? {
            Some(c) if has_digits && may_mark_thousands(c) => {
                let digits = self.text.ahead(c.len_utf8(), 4, is_digit)?;
                let hint = match digits.chars().count() {
                    3 => THOUSANDS_MARK,
                    1.. if is_comma(c) && self.text.is_in_quotes() => DECIMAL_COMMA,
                    _ => return Ok(()),
                };
                (format!("{c}{digits}"), hint)
            }
            Some(c) if has_digits && is_zero_width(c) => {
                self.text.skip(is_zero_width)?;
                if !self.text.peek()?.is_some_and(is_digit) {
                    return Ok(());
                }
                self.spell(c);
                (self.text.ahead(0, SHOWN, is_digit)?, ZERO_WIDTH)
            }
            next if has_digits && next.is_none_or(ends_number) => return Ok(()),
            // Enough to show whether a second NUL follows, as in UTF-16.
            Some('\0') => (self.text.ahead(0, 3, |_| true)?, ""),
            _ => (self.text.ahead(0, SHOWN + 1, |c| !ends_number(c))?, ""),
        };
        Err(unexpected(self.line, due, &(self.spelling.clone() + &rest), hint))
    }
}
