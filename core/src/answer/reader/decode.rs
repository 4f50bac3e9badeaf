//! Bytes to text: UTF-8, or UTF-16 after a byte-order mark.

use std::io::{self, ErrorKind, Read};
use std::str;

/// No whole number of pages: the text lies right behind, and some processors copy slowly that far.
const LARGEST_READ: usize = 66 << 10;
/// A shell ends the 8-bit text that it appends with CRLF. In UTF-16, that leaves either this unit,
/// which is no character, or half a unit at the end. Both become this in the text.
pub const BROKEN_UTF16: char = '\u{a0d}';

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

pub struct Decoder<R> {
    source: R,
    encoding: Option<Encoding>,
    buffer: Vec<u8>,
    /// How many bytes at the buffer's start are a character that the last read left unfinished.
    held: usize,
    /// The last character so far, if the input is UTF-16.
    last_in_utf16: Option<char>,
    has_ended: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        let buffer = vec![0; LARGEST_READ];
        Decoder { source, encoding: None, buffer, held: 0, last_in_utf16: None, has_ended: false }
    }

    /// Reads once, and adds to `text`. What is no text becomes U+FFFD or `BROKEN_UTF16`.
    /// Returns false at the end.
    pub fn read_into(&mut self, text: &mut String) -> io::Result<bool> {
        let count = match self.source.read(&mut self.buffer[self.held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Ok(true),
            read => read?,
        };
        let bytes = &mut self.buffer[..self.held + count];
        self.encoding = self.encoding.or(match bytes {
            [] | [0xff] | [0xfe] => None,
            [0xff, 0xfe, ..] => Some(Encoding::Utf16(u16::from_le_bytes)),
            [0xfe, 0xff, ..] => Some(Encoding::Utf16(big_endian_unit)),
            _ => Some(Encoding::Utf8),
        });
        let used = match self.encoding {
            Some(Encoding::Utf8) => add_utf8(bytes, text),
            Some(Encoding::Utf16(unit)) => {
                let used = add_utf16(bytes, unit, text);
                self.last_in_utf16 = text.chars().next_back().or(self.last_in_utf16);
                used
            }
            None => 0,
        };
        self.has_ended = count == 0;
        if self.has_ended {
            text.extend(match (self.encoding, &bytes[used..]) {
                // `copy` on Windows ends even UTF-16 with a lone Ctrl-Z byte.
                (_, [] | [0x1a]) => None,
                (Some(Encoding::Utf16(_)), _) => Some(BROKEN_UTF16),
                _ => Some(char::REPLACEMENT_CHARACTER),
            });
        }
        bytes.copy_within(used.., 0);
        self.held = bytes.len() - used;
        Ok(!self.has_ended)
    }

    /// The character that has ended UTF-16, if its two bytes are how 8-bit cases end.
    pub fn eight_bit_end(&self) -> Option<char> {
        self.last_in_utf16.filter(|_| self.has_ended).filter(|&last| {
            match u32::from(last).to_be_bytes() {
                [0, 0, b'\n' | 0x1a | b'1'..=b'9', _] => true,
                // `。`, `」` and `”` have these high bytes too.
                [0, 0, b'0' | b' ', low] => matches!(low, b'0'..=b'9' | b' ' | b'\n'),
                _ => false,
            }
        })
    }
}

/// An 8-bit CRLF gives the same unit in both byte orders.
fn big_endian_unit(two: [u8; 2]) -> u16 {
    if two == *b"\r\n" { BROKEN_UTF16 as u16 } else { u16::from_be_bytes(two) }
}

/// Both add all but an unfinished last character, and return how many bytes that was.
fn add_utf8(bytes: &[u8], text: &mut String) -> usize {
    // A character has at most four bytes.
    let last = bytes[bytes.len().saturating_sub(4)..].utf8_chunks().last();
    let end = bytes.len() - last.map_or(0, |chunk| chunk.invalid().len());
    // The strict check is much the faster.
    match str::from_utf8(&bytes[..end]) {
        Ok(whole) => *text += whole,
        Err(_) => *text += &String::from_utf8_lossy(&bytes[..end]),
    }
    end
}

fn add_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut String) -> usize {
    let mut units: Vec<u16> = bytes.chunks_exact(2).map(|two| unit([two[0], two[1]])).collect();
    // The first half of a surrogate pair waits for the second.
    if let Some(0xd800..=0xdbff) = units.last() {
        units.pop();
    }
    *text += &String::from_utf16_lossy(&units);
    2 * units.len()
}
