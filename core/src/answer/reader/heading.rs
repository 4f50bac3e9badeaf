//! What a line of words is, on a problem page.

use super::characters::{is_digit, is_separator};

pub const LONGEST: usize = 200;
// Each in English, and in simplified and traditional Chinese.
const INPUT: &[&str] = &["input", "\u{8f93}\u{5165}", "\u{8f38}\u{5165}"];
const OUTPUT: &[&str] = &["output", "\u{8f93}\u{51fa}", "\u{8f38}\u{51fa}"];
// The last character of every Chinese word for a sample, and the word for data.
const SAMPLE: &[&str] = &["sample", "example", "\u{4f8b}", "\u{6570}\u{636e}", "\u{6578}\u{64da}"];
const CODE: &[&str] = &["()", "(\"", "('", " = "];
// The Chinese comma and full stop, and two words for "explanation".
const PROSE: &[&str] =
    &[",", "%", "expla", "\u{ff0c}", "\u{3002}", "\u{89e3}\u{91ca}", "\u{8bf4}\u{660e}"];

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Fence,
    Input,
    /// An input heading that names the output too, as above a table.
    TwoColumns,
    /// The same within one word, as above a whole sample.
    Both,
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
    } else if !holds(line.split("output for ").next().unwrap_or(line), INPUT) {
        // Some judges' Markdown has no headings but fences, such as ```input1 and ```output1.
        match (holds(line, OUTPUT), is_fence(line)) {
            (true, _) => Line::Output,
            (false, true) => Line::Fence,
            (false, false) => Line::Words,
        }
    } else if !is_fence(line) && !has_at_most_a_label(line) {
        Line::InputWithNumbers
    } else if !holds(line, OUTPUT) {
        Line::Input
    } else if naming_columns.count() > 1 {
        Line::TwoColumns
    } else {
        Line::Both
    }
}

/// Whether `line` is code, or a sentence: one with a mark of prose, more letters than
/// "sample input" has, and no colon at its end.
pub fn is_prose(line: &str) -> bool {
    let line = &line.trim_end_matches(is_separator).to_ascii_lowercase();
    let is_long = line.matches(char::is_alphabetic).map(str::len).sum::<usize>() > 12;
    let has_mark = holds(line, PROSE) || line.ends_with(['.', '!']);
    holds(line, CODE) || (is_long && has_mark && !line.ends_with([':', '\u{ff1a}']))
}

/// Whether a sentence may lead to an input, as "Here is another input." does.
pub fn ends_with_input(line: &str) -> bool {
    let words = line.trim_end_matches(|c: char| !c.is_alphabetic()).to_ascii_lowercase();
    !holds(line, CODE) && INPUT.iter().any(|word| words.ends_with(word))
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
