//! The heading that gets copied along with a sample, such as `Sample Input`.

use super::characters::{BYTE_ORDER_MARK, is_digit, is_separator, within_line};
use super::fault::{Fault, unexpected};
use super::text::Text;

const LONGEST: usize = 200;
/// "Input" in English, and in simplified and traditional Chinese.
const WORDS: [&str; 3] = ["input", "\u{8f93}\u{5165}", "\u{8f38}\u{5165}"];

/// Skips a heading at the start of `text`. Other words are left for the number reader to refuse.
pub fn skip(text: &mut Text) -> Result<(), Fault> {
    let mut indent = 0;
    while let Some(c) = text.next_if(is_separator)? {
        let width = usize::from(c != BYTE_ORDER_MARK);
        indent = if within_line(c) { LONGEST.min(indent + width) } else { 0 };
    }
    let start = text.ahead(2, |c| !is_separator(c))?;
    if start.trim_start_matches('+').starts_with(is_digit) {
        return Ok(());
    }
    let line = text.ahead(LONGEST + 1, within_line)?;
    let lower = line.to_ascii_lowercase();
    if !WORDS.iter().any(|word| lower.contains(word)) {
        return Ok(());
    }
    let (before, numbers) = line.split_at(line.find(is_digit).unwrap_or(line.len()));
    let after_label = match before.chars().last() {
        Some('#' | '\u{ff03}') => numbers.trim_start_matches(is_digit),
        _ => numbers,
    };
    let hint =
        if line.contains(char::REPLACEMENT_CHARACTER) || indent + line.chars().count() > LONGEST {
            "; a heading has at most 200 characters"
        } else if after_label.contains(is_digit) {
            "; its numbers may be cases, so delete them or move them to the next line"
        } else {
            while text.next_if(within_line)?.is_some() {}
            return Ok(());
        };
    Err(unexpected(text.line, "a heading alone", &line, hint))
}
