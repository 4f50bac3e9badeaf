//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::{mem, str};

pub const CTRL_Z: char = '\x1a';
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
        let read = match self.source.fill_buf() {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read?,
        };
        // Adding to the text's own bytes spares a copy.
        let (start, count) = (text.len(), read.len());
        let mut bytes = mem::take(text).into_bytes();
        bytes.append(&mut self.held);
        bytes.extend(read);
        self.source.consume(count);
        self.encoding = self.encoding.or(match bytes[start..] {
            [] | [0xff] | [0xfe] => None,
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(u16::from_be_bytes)),
            _ => Some(Encoding::Utf8),
        });
        self.held = match self.encoding {
            Some(Encoding::Utf8) => bytes.split_off(unfinished_utf8(&bytes)),
            Some(Encoding::Utf16(unit)) => {
                let mut utf16 = bytes.split_off(start);
                bytes.extend(drain_utf16(&mut utf16, unit).as_bytes());
                utf16
            }
            None => bytes.split_off(start),
        };
        *text = String::from_utf8(bytes)
            .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
        // `copy` on Windows ends even UTF-16 with a lone Ctrl-Z byte.
        if count == 0 && !self.held.is_empty() && self.held != [CTRL_Z as u8] {
            text.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(count > 0)
    }
}

/// Where an unfinished last character starts, or else the length.
fn unfinished_utf8(bytes: &[u8]) -> usize {
    let is_unfinished = |&at: &usize| match str::from_utf8(&bytes[at..]) {
        Err(error) => error.valid_up_to() == 0 && error.error_len().is_none(),
        Ok(_) => false,
    };
    (bytes.len().saturating_sub(3)..bytes.len()).find(is_unfinished).unwrap_or(bytes.len())
}

/// Takes out all but an unfinished last character.
fn drain_utf16(bytes: &mut Vec<u8>, unit: fn([u8; 2]) -> u16) -> String {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
    // The first half of a surrogate pair waits for the second.
    if let Some(0xd800..=0xdbff) = units.last() {
        units.pop();
    }
    bytes.drain(..2 * units.len());
    String::from_utf16_lossy(&units)
}
