//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark.

use super::characters::CTRL_Z;
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::str;

const LARGEST_READ: usize = 1 << 16;

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    source: BufReader<R>,
    encoding: Option<Encoding>,
    /// The bytes of a character that the last read left unfinished.
    held: Vec<u8>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(LARGEST_READ, source);
        Decoder { source, encoding: None, held: Vec::new() }
    }

    /// Reads once, and adds to `text`. What is no text becomes U+FFFD. Returns false at the end.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let count = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => self.held.write(read?)?,
        };
        self.source.consume(count);
        self.encoding = self.encoding.or(match self.held[..] {
            [] | [0xff] | [0xfe] => None,
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        });
        match self.encoding {
            Some(Encoding::Utf8) => drain_utf8(&mut self.held, text),
            Some(Encoding::Utf16(unit)) => *text += &drain_utf16(&mut self.held, unit),
            None => {}
        }
        // `copy` on Windows ends even UTF-16 with a lone Ctrl-Z byte.
        if count == 0 && !self.held.is_empty() && self.held != [CTRL_Z as u8] {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(count > 0)
    }
}

/// Both take out all but an unfinished last character.
fn drain_utf8(bytes: &mut Vec<u8>, text: &mut String) {
    let is_unfinished = |&at: &usize| match str::from_utf8(&bytes[at..]) {
        Err(error) => error.valid_up_to() == 0 && error.error_len().is_none(),
        Ok(_) => false,
    };
    let length = bytes.len();
    let end = (length.saturating_sub(3)..length).find(is_unfinished).unwrap_or(length);
    // The strict check is much the faster.
    match str::from_utf8(&bytes[..end]) {
        Ok(whole) => *text += whole,
        Err(_) => *text += &String::from_utf8_lossy(&bytes[..end]),
    }
    bytes.drain(..end);
}

fn drain_utf16(bytes: &mut Vec<u8>, unit: fn([u8; 2]) -> u16) -> String {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
    // The first half of a surrogate pair waits for the second.
    if let Some(0xd800..=0xdbff) = units.last() {
        units.pop();
    }
    bytes.drain(..2 * units.len());
    String::from_utf16_lossy(&units)
}
