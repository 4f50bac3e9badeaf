//! Text to numbers. What could be read in two ways is refused.

use super::characters::{digit, is_comma, is_digit, is_separator};
use super::fault::{Fault, SHOWN, unexpected};
use super::text::Text;

pub enum Token {
    Number(u64),
    /// The digits up to the one that passed the limit. The rest is not waited for.
    TooLarge(u64),
    End,
}

pub struct Numbers<'a> {
    pub(super) text: Text<'a>,
    /// The line of the last number, where an early end is reported.
    pub(super) line: u64,
    /// How the last number was written, as far as a message would show it.
    pub(super) spelling: String,
}

impl<'a> Numbers<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Numbers { text, line: 1, spelling: String::new() }
    }

    /// Reads the number called `name`, and stops right after it. `limit` is at most 10^18.
    pub fn read(&mut self, name: &str, limit: u64) -> Result<Token, Fault> {
        while self.text.next_if(is_separator)?.is_some() {}
        if self.text.peek()?.is_none() {
            return Ok(Token::End);
        }
        self.line = self.text.line;
        self.spelling.clear();
        self.spelling.extend(self.text.next_if(|c| c == '+')?);
        let mut value = 0;
        while let Some(c) = self.text.next_if(is_digit)? {
            value = value * 10 + digit(c).unwrap_or(0);
            if self.spelling.len() < 4 * SHOWN {
                self.spelling.push(c);
            }
            if value > limit {
                return Ok(Token::TooLarge(value));
            }
        }
        self.check_end(name)?;
        Ok(Token::Number(value))
    }

    /// Refuses digits that are only the start of something else.
    fn check_end(&mut self, name: &str) -> Result<(), Fault> {
        let has_digits = self.spelling.ends_with(is_digit);
        let (rest, hint) = match self.text.peek()? {
            Some(c) if has_digits && is_comma(c) && self.three_digits_at(c.len_utf8())? => {
                let hint = "; drop a thousands mark, or put a space after the comma";
                (self.text.ahead(",000".len(), |_| true)?, hint)
            }
            next if has_digits && next.map_or(true, is_separator) => return Ok(()),
            _ => (self.text.ahead(SHOWN + 1, |c| !is_separator(c))?, ""),
        };
        let expected = format!("a whole number for {name}");
        Err(unexpected(self.line, &expected, &(self.spelling.clone() + &rest), hint))
    }

    /// Whether exactly three digits start `offset` bytes ahead.
    fn three_digits_at(&mut self, mut offset: usize) -> Result<bool, Fault> {
        for count in 0..4 {
            match self.text.char_at(offset)? {
                Some(c) if is_digit(c) => offset += c.len_utf8(),
                _ => return Ok(count == 3),
            }
        }
        Ok(false)
    }
}
