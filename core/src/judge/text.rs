//! Bytes to characters and lines: UTF-8, or UTF-16 after a byte-order mark.

use super::fault::{Fault, STRAY};
use super::output::Output;
use std::io::{ErrorKind, Read, Write};

const CTRL_Z: char = '\x1a';

pub struct Text<'a> {
    source: &'a mut dyn Read,
    /// Flushed before every read, so that no answer waits for more input.
    pub output: Output<'a>,
    pub line: u64,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    ended: bool,
    after_cr: bool,
    utf16: Option<fn([u8; 2]) -> u16>,
}

impl<'a> Text<'a> {
    pub fn open(source: &'a mut dyn Read, sink: &'a mut dyn Write) -> Result<Self, Fault> {
        let mut text = Text {
            source,
            output: Output::new(sink),
            line: 1,
            buffer: vec![0; 1 << 16],
            start: 0,
            end: 0,
            ended: false,
            after_cr: false,
            utf16: None,
        };
        text.utf16 = match text.byte(0)? {
            Some(0xff) if text.byte(1)? == Some(0xfe) => Some(u16::from_le_bytes),
            Some(0xfe) if text.byte(1)? == Some(0xff) => Some(u16::from_be_bytes),
            _ => None,
        };
        Ok(text)
    }

    /// Consumes the next character if it is `wanted`.
    #[inline(always)]
    pub fn next_if(&mut self, wanted: impl Fn(char) -> bool) -> Result<Option<char>, Fault> {
        let next = self.char_at(0)?.filter(|next| wanted(next.0));
        if let Some((c, width)) = next {
            self.start += width;
            self.line += u64::from(c == '\r' || (c == '\n' && !self.after_cr));
            self.after_cr = c == '\r';
        }
        Ok(next.map(|next| next.0))
    }

    /// Up to `most` coming characters, while they are `wanted`. Consumes nothing.
    pub fn peek(&mut self, most: usize, wanted: fn(char) -> bool) -> Result<String, Fault> {
        let (mut found, mut at) = (String::new(), 0);
        for _ in 0..most {
            match self.char_at(at)? {
                Some((c, width)) if wanted(c) => {
                    found.push(c);
                    at += width;
                }
                _ => break,
            }
        }
        Ok(found)
    }

    /// The character `at` bytes ahead, and its width in bytes.
    #[inline(always)]
    pub fn char_at(&mut self, at: usize) -> Result<Option<(char, usize)>, Fault> {
        let next = match self.byte(at)? {
            Some(byte) if byte.is_ascii() && self.utf16.is_none() => (byte as char, 1),
            Some(byte) => self.decode(at, byte)?,
            None => return Ok(None),
        };
        Ok(Some(next).filter(|next| next.0 != CTRL_Z))
    }

    /// The bytes already read that the fast path may take.
    pub fn unread_utf8(&self) -> &[u8] {
        if self.utf16.is_none() { &self.buffer[self.start..self.end] } else { &[] }
    }

    pub fn skip(&mut self, bytes: usize, line_ends: u64) {
        self.start += bytes;
        self.line += line_ends;
    }

    #[cold]
    fn decode(&mut self, at: usize, first: u8) -> Result<(char, usize), Fault> {
        let mut width = 2;
        while width <= 4 && self.byte(at + width - 1)?.is_some() {
            let bytes = &self.buffer[self.start + at..][..width];
            let found = match (self.utf16, std::str::from_utf8(bytes)) {
                (Some(unit), _) => {
                    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
                    char::decode_utf16(units).next().and_then(Result::ok)
                }
                (None, Ok(text)) => text.chars().next(),
                (None, Err(error)) if error.error_len().is_some() => break,
                (None, Err(_)) => None,
            };
            if let Some(c) = found {
                return Ok((c, width));
            }
            width += 1;
        }
        // `copy` on Windows ends even UTF-16 with a lone Ctrl-Z byte.
        let is_end = first == CTRL_Z as u8 && width == 2;
        let stray = char::from_u32(STRAY + u32::from(first));
        Ok((stray.filter(|_| !is_end).unwrap_or(CTRL_Z), 1))
    }

    #[inline]
    fn byte(&mut self, at: usize) -> Result<Option<u8>, Fault> {
        while self.start + at >= self.end {
            if self.ended {
                return Ok(None);
            }
            self.read_more()?;
        }
        Ok(Some(self.buffer[self.start + at]))
    }

    #[cold]
    fn read_more(&mut self) -> Result<(), Fault> {
        self.output.flush().map_err(Fault::Write)?;
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        match self.source.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(Fault::Read(error)),
        }
        Ok(())
    }
}
