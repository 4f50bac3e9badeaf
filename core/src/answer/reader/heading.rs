//! What a line of words is, on a problem page.

use super::characters::{is_digit, is_separator};

pub const LONGEST: usize = 200;
// Each in English, and in simplified and traditional Chinese.
const INPUT: &[&str] = &["input", "\u{8f93}\u{5165}", "\u{8f38}\u{5165}"];
const OUTPUT: &[&str] = &["output", "\u{8f93}\u{51fa}", "\u{8f38}\u{51fa}"];
// The last character of every Chinese word for a sample, and the word for data.
const SAMPLE: &[&str] = &["sample", "example", "\u{4f8b}", "\u{6570}\u{636e}", "\u{6578}\u{64da}"];
const CALL: &[&str] = &["()", "(\"", "('"];
pub const COPY_BUTTON: &[&str] = &["copy", "\u{590d}\u{5236}", "\u{8907}\u{88fd}"];
/// A page's last part, which may be a bare year.
pub const SOURCE: &[&str] = &["source", "\u{6765}\u{6e90}"];
const COLON: [char; 2] = [':', '\u{ff1a}'];

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Fence,
    Input,
    /// An input heading that names the output too, as above a table.
    TwoColumns,
    /// The same within one word, as above a whole sample.
    Both,
    /// An input heading with numbers that are no label.
    Numbered,
    Output,
    Words,
}

/// `line` is in lower case, and does not start with a number.
pub fn classify(line: &str) -> Line {
    let columns = line.split(is_separator).filter(|word| holds(word, INPUT) || holds(word, OUTPUT));
    match (holds(line.split("output for ").next().unwrap_or(line), INPUT), holds(line, OUTPUT)) {
        _ if line.chars().count() > LONGEST => Line::Words,
        // Some judges' Markdown has no headings but fences, such as ```input1 and ```output1.
        (false, true) => Line::Output,
        (false, _) if is_fence(line) => Line::Fence,
        (false, _) => Line::Words,
        _ if !is_fence(line) && !has_at_most_a_label(line) => Line::Numbered,
        (_, false) => Line::Input,
        _ if columns.count() > 1 => Line::TwoColumns,
        _ => Line::Both,
    }
}

/// The same below an input heading, where code and sentences name the input too. The flag says
/// that `line` may be a sentence: it has more letters than "example input", and gives no case.
pub fn classify_below(line: &str) -> (Line, bool) {
    let rest = INPUT.iter().find_map(|word| line.split_once(word)).map(|parts| parts.1);
    let has_case = |rest: &str| match rest.split_once(COLON) {
        Some((_, value)) => value.contains(is_digit),
        None => letters(rest) == 0 && rest.contains(is_digit),
    };
    match (classify(line), rest) {
        (kind @ Line::Output, _) | (kind, None) => (kind, false),
        _ if holds(&line.replace(" (", ""), CALL) => (Line::Words, false),
        (Line::Numbered | Line::Words, Some(rest)) if has_case(rest) => (Line::Numbered, false),
        _ if line.contains("input = ") => (Line::Words, false),
        (kind, _) => (kind, letters(line) > 12),
    }
}

/// In bytes, so that a Chinese character counts as three.
pub fn letters(line: &str) -> usize {
    line.matches(char::is_alphabetic).map(str::len).sum()
}

pub fn holds(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.contains(word))
}

fn is_fence(line: &str) -> bool {
    let word = line.trim_start_matches('`').trim_matches(is_separator);
    let is_word = word.starts_with(char::is_alphabetic) && !word.contains(is_separator);
    line.starts_with("```") && (word.is_empty() || is_word)
}

fn has_at_most_a_label(line: &str) -> bool {
    let (before, rest) = line.split_at(line.find(is_digit).unwrap_or(line.len()));
    let digits = rest.chars().take_while(|&c| is_digit(c)).count();
    let is_marked = before.ends_with(['#', '\u{ff03}']);
    let numbers_a_sample = digits <= 2 && holds(line, SAMPLE) && !before.contains(COLON);
    digits == 0 || ((is_marked || numbers_a_sample) && !rest.chars().skip(digits).any(is_digit))
}
