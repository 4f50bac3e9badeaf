//! A sample's `.out`, as people save and paste it. Its tests are in `tests/out_forms`.

use super::characters::{is_blank, is_digit, may_be_digit, within_line};
use super::decode::Decoder;
use super::heading::{Kind, kind};
use crate::support::run::compare_numbered;

/// The answers in `saved` must be the lines that were `printed`, and those must be exact.
pub fn compare_with_saved(printed: &str, saved: &[u8]) -> Result<(), String> {
    let (mut decoder, mut text) = (Decoder::new(saved), String::new());
    while decoder.read_into(&mut text).unwrap() {}
    // Appended answers look like words, so they are marked as garbled.
    text.extend(decoder.eight_bit_end().map(|_| char::REPLACEMENT_CHARACTER));
    let text = text.replace("\r\n", "\n");
    let lines = (1..).zip(text.split(|c| !within_line(c)));
    let answers = lines.flat_map(|(number, line)| {
        answers_in(line).into_iter().map(move |answer| (number, answer + "\n"))
    });
    compare_numbered(printed, answers)
}

fn answers_in(line: &str) -> Vec<String> {
    let line = line.trim_matches(|c: char| is_blank(c) || c.is_whitespace());
    if !line.contains(may_be_digit) || matches!(kind(line), Kind::Output | Kind::Filler) {
        return Vec::new();
    }
    let pieces = line.split(is_blank).filter(|piece| !piece.is_empty());
    pieces.map(|piece| piece.chars().map(with_ascii_digit).collect()).collect()
}

fn with_ascii_digit(c: char) -> char {
    if is_digit(c) { char::from(b'0' + c as u8 % 16) } else { c }
}
