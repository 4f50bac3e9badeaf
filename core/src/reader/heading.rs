//! What a line of words is, on a problem page.

use super::characters::{is_digit, is_separator};

pub const LONGEST: usize = 200;
// Each in English, and in simplified and traditional Chinese.
const INPUT: &[&str] = &["input", "\u{8f93}\u{5165}", "\u{8f38}\u{5165}"];
const OUTPUT: &[&str] = &["output", "\u{8f93}\u{51fa}", "\u{8f38}\u{51fa}"];
const SAMPLE: &[&str] = &["sample", "example", "\u{6837}\u{4f8b}", "\u{6a23}\u{4f8b}"];

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Fence,
    Input,
    /// An input heading that names the output too, as above a table.
    TwoColumns,
    /// An input heading with numbers that are no label.
    InputWithNumbers,
    Output,
    Words,
}

/// `line` does not start with a number, and stands after `indent` separators.
pub fn classify(line: &str, indent: usize) -> Line {
    let line = &line.to_ascii_lowercase();
    let naming_columns =
        line.split(is_separator).filter(|word| holds(word, INPUT) || holds(word, OUTPUT));
    if indent + line.chars().count() > LONGEST {
        Line::Words
    } else if !holds(line, INPUT) {
        // Some judges' Markdown has no headings but fences, such as ```input1 and ```output1.
        match (holds(line, OUTPUT), is_fence(line)) {
            (true, _) => Line::Output,
            (false, true) => Line::Fence,
            (false, false) => Line::Words,
        }
    } else if !is_fence(line) && !has_at_most_a_label(line) {
        Line::InputWithNumbers
    } else if holds(line, OUTPUT) && naming_columns.count() > 1 {
        Line::TwoColumns
    } else {
        Line::Input
    }
}

fn holds(line: &str, words: &[&str]) -> bool {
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
    let numbers_a_sample =
        digits <= 2 && holds(line, SAMPLE) && !before.contains([':', '\u{ff1a}']);
    digits == 0 || ((is_marked || numbers_a_sample) && !rest.chars().skip(digits).any(is_digit))
}
