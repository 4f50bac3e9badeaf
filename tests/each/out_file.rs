//! A sample's `.out`, as people save and paste it. Its tests are in `tests/out_forms`.

use super::characters::{is_blank, is_digit, may_be_digit, within_line};
use super::decode::Decoder;
use super::fault::{Fault, appended, unexpected};
use super::heading::{Kind, kind};
use crate::support::run::compare_numbered;

/// The answers in `saved` must be the lines that were `printed`, and those must be exact.
pub fn compare_with_saved(printed: &str, saved: &[u8]) -> Result<(), String> {
    let (mut decoder, mut text) = (Decoder::new(saved), String::new());
    while decoder.read_into(&mut text).unwrap() {}
    let text = text.replace("\r\n", "\n");
    let lines = lines_of(&text);
    let mut wanted = Vec::new();
    for (number, line) in (1..).zip(&lines) {
        match answers_in(number, line) {
            Ok(answers) => wanted.extend(answers.into_iter().map(|answer| Ok((number, answer)))),
            Err(fault) => wanted.push(Err(fault.to_string())),
        }
    }
    // Appended answers look like words, and so may have been skipped.
    let end = decoder.eight_bit_end().map(|last| appended(lines.len() as u64, last));
    wanted.extend(end.map(|fault| Err(fault.to_string())));
    compare_numbered(printed, wanted.into_iter())
}

/// No line ends after a NUL, since only what follows tells a stray one from unmarked UTF-16.
fn lines_of(text: &str) -> Vec<&str> {
    let mut is_past_nul = false;
    let ends_line = |c| {
        is_past_nul |= c == '\0';
        !is_past_nul && !within_line(c)
    };
    text.split(ends_line).collect()
}

/// Each as it is printed, with its line end.
fn answers_in(number: u64, line: &str) -> Result<Vec<String>, Fault> {
    let line = line.trim_matches(|c: char| is_blank(c) || c.is_whitespace());
    if !line.contains(may_be_digit) || matches!(kind(line), Kind::Output | Kind::Filler) {
        return Ok(Vec::new());
    }
    if !line.chars().all(|c| is_digit(c) || is_blank(c)) {
        let remedy = "; keep the bare answers, and delete any notes";
        return Err(unexpected(number, "only whole numbers", line, remedy));
    }
    let pieces = line.split(is_blank).filter(|piece| !piece.is_empty());
    Ok(pieces.map(|piece| piece.chars().map(ascii_digit).chain(['\n']).collect()).collect())
}

fn ascii_digit(digit: char) -> char {
    char::from(b'0' + digit as u8 % 16)
}
