//! Text as characters and lines, with a view of what comes next.

use super::fault::Fault;

/// Adds to the text, and returns false once there is no more.
pub type Refill<'a> = &'a mut dyn FnMut(&mut String) -> Result<bool, Fault>;

pub struct Text<'a> {
    refill: Refill<'a>,
    ended: bool,
    pub buffer: String,
    pub start: usize,
    pub line: u64,
    after_cr: bool,
    /// The line of the last quote, if that opened a cell.
    open_quote: Option<u64>,
}

impl<'a> Text<'a> {
    pub fn new(refill: Refill<'a>) -> Self {
        Text {
            refill,
            ended: false,
            buffer: String::new(),
            start: 0,
            line: 1,
            after_cr: false,
            open_quote: None,
        }
    }

    /// A quote holds to the end of its line at most, so that a stray one in a title does no harm.
    pub fn is_in_quotes(&self) -> bool {
        self.open_quote == Some(self.line)
    }

    pub fn peek(&mut self) -> Result<Option<char>, Fault> {
        self.char_at(0)
    }

    /// Consumes the next character if it is `wanted`.
    #[inline(always)]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, Fault> {
        let next = self.char_at(0)?.filter(|&c| wanted(c));
        if let Some(c) = next {
            self.start += c.len_utf8();
            self.line += u64::from(c == '\r' || (c == '\n' && !self.after_cr));
            self.after_cr = c == '\r';
            if c == '"' {
                self.open_quote = (!self.is_in_quotes()).then_some(self.line);
            }
        }
        Ok(next)
    }

    #[inline(always)]
    pub fn skip(&mut self, unwanted: impl Fn(char) -> bool) -> Result<(), Fault> {
        while self.next_if(&unwanted)?.is_some() {}
        Ok(())
    }

    /// Up to `most` `wanted` characters, from `offset` bytes ahead. Consumes nothing.
    pub fn ahead(
        &mut self,
        offset: usize,
        most: usize,
        wanted: fn(char) -> bool,
    ) -> Result<String, Fault> {
        let mut found = String::new();
        for _ in 0..most {
            match self.char_at(offset + found.len())? {
                Some(c) if wanted(c) => found.push(c),
                _ => break,
            }
        }
        Ok(found)
    }

    /// The character `offset` bytes ahead.
    #[inline(always)]
    pub fn char_at(&mut self, offset: usize) -> Result<Option<char>, Fault> {
        match self.buffer.as_bytes().get(self.start + offset) {
            Some(&byte) if byte.is_ascii() => Ok(Some(char::from(byte))),
            _ => self.wait_for(offset),
        }
    }

    #[cold]
    fn wait_for(&mut self, offset: usize) -> Result<Option<char>, Fault> {
        while self.start + offset >= self.buffer.len() && !self.ended {
            self.buffer.drain(..self.start);
            self.start = 0;
            self.ended = !(self.refill)(&mut self.buffer)?;
        }
        Ok(self.buffer[self.start + offset..].chars().next())
    }
}
