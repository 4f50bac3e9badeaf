//! Characters to numbers. What could be read in two ways is refused.

use super::fault::{Fault, SHOWN, is_stray, quote};
use super::text::Text;

pub enum Token {
    Number(u64),
    /// The digits up to the one that passed the limit. The rest is not waited for.
    TooLarge(u64),
    End,
}

/// An ASCII or full-width digit's value.
pub fn digit(c: char) -> Option<u64> {
    match c {
        '0'..='9' => Some(c as u64 - 0x30),
        '\u{ff10}'..='\u{ff19}' => Some(c as u64 - 0xff10),
        _ => None,
    }
}

pub fn is_digit(c: char) -> bool {
    digit(c).is_some()
}

fn is_comma(c: char) -> bool {
    c == ',' || c == '\u{ff0c}'
}

pub fn is_separator(c: char) -> bool {
    match c {
        ' ' | '\t' | '\r' | '\n' | ';' | '\u{ff1b}' => true,
        // No-break, ideographic and zero-width spaces, and the byte-order mark.
        '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => true,
        _ => is_comma(c),
    }
}

/// Reads the number called `name`, and stops right after it. `limit` is at most 10^18.
pub fn read(text: &mut Text, name: &str, limit: u64) -> Result<Token, Fault> {
    while text.next_if(is_separator)?.is_some() {}
    let signed = text.next_if(|c| c == '+')?.is_some();
    let (mut value, mut digits) = (0, 0);
    while let Some(digit) = text.next_if(is_digit)?.and_then(digit) {
        (value, digits) = (value * 10 + digit, SHOWN.min(digits + 1));
        if value > limit {
            return Ok(Token::TooLarge(value));
        }
    }
    let (rest, hint) = match text.char_at(0)? {
        None if digits == 0 && !signed => return Ok(Token::End),
        Some((c, width)) if digits > 0 && is_comma(c) && three_digits_at(text, width)? => {
            let hint = "; drop a thousands mark, or put a space after the comma";
            (text.peek(4, |_| true)?, hint)
        }
        next if digits > 0 && next.map_or(true, |next| is_separator(next.0)) => {
            return Ok(Token::Number(value));
        }
        _ => (text.peek(SHOWN + 1, |c| !is_separator(c))?, ""),
    };
    let sign = if signed { "+" } else { "" };
    let found = format!("{sign}{}{rest}", &format!("{value:0digits$}")[..digits]);
    let expected = format!("a whole number for {name}");
    Err(unexpected(text.line, &expected, &found, hint))
}

/// Whether exactly three digits start `at` bytes ahead.
fn three_digits_at(text: &mut Text, mut at: usize) -> Result<bool, Fault> {
    for count in 0..4 {
        match text.char_at(at)? {
            Some((c, width)) if is_digit(c) => at += width,
            _ => return Ok(count == 3),
        }
    }
    Ok(false)
}

pub fn unexpected(line: u64, expected: &str, found: &str, mut hint: &str) -> Fault {
    if found.contains(is_stray) || found.contains('\0') {
        hint = "; the encoding is not known, so save the file as UTF-8";
    }
    let found = quote(found);
    Fault::Input(line, format!("expected {expected}, found {found}{hint}"))
}
