//! What a line of words is, on a problem page. Every `line` here is in lower case.

use super::characters::{is_digit, is_separator};

pub const LONGEST: usize = 200;
// Each in English, and in simplified and traditional Chinese.
const INPUT: &[&str] = &["input", "输入", "輸入"];
const OUTPUT: &[&str] = &["output", "输出", "輸出"];
// The last character of every Chinese word for a sample, and the word for data.
const SAMPLE: &[&str] = &["sample", "example", "例", "数据", "數據"];
const BEFORE_SAMPLE: &[&str] = &["样", "樣", "示", "範"];
const COLON: [char; 2] = [':', '：'];
const HASH: [char; 2] = ['#', '＃'];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Line {
    Fence,
    Input,
    /// An input heading with numbers that are no label.
    Numbered,
    Output,
    /// Prose or code that names the input.
    Mention,
    /// Such as "Copy". It parts nothing.
    Filler,
    #[default]
    Words,
}

/// What `line` is by its own words, wherever it stands.
pub fn kind_alone(line: &str) -> Line {
    match (names_input(line), holds(line, OUTPUT)) {
        // Its cases may make it too long.
        (true, _) if is_bare_heading(line) && !has_at_most_a_label(line) => Line::Numbered,
        _ if line.chars().count() > LONGEST => Line::Words,
        // Some judges' Markdown has no headings but fences, such as ```input1 and ```output1.
        (false, true) => Line::Output,
        (false, _) if is_fence(line) => Line::Fence,
        (false, _) => Line::Words,
        _ if !is_fence(line) && !has_at_most_a_label(line) => Line::Numbered,
        _ => Line::Input,
    }
}

pub fn names_input(line: &str) -> bool {
    let subject = line.split("output for ").next().unwrap_or(line);
    subject.split("input()").any(|part| holds(part, INPUT))
}

/// Whether `line` is an input heading on a page whose first one is `first`.
pub fn is_like(first: &str, line: &str) -> bool {
    let fits_any_page = is_bare_heading(line) || is_labelled_sample(line);
    let is_sentence = own_words(line.split(is_digit).next().unwrap_or(line)) > own_words(first) + 1;
    let (first, line) = (shape(first), shape(line));
    let starts_alike = |word: &&str| match first.find(word) {
        None | Some(0) => line == first,
        Some(at) => !is_sentence && line.starts_with(&first[..at + word.len()]),
    };
    let is_translated = !first.is_ascii() && line.starts_with("sampleinput");
    fits_any_page || is_translated || INPUT.iter().any(starts_alike)
}

/// Such as "Input", "Sample Input #2" or "Input: 3".
fn is_bare_heading(line: &str) -> bool {
    let name = shape(before_value(line).unwrap_or(line));
    let name = name.trim_end_matches(COLON).trim_end_matches(HASH);
    holds(name, INPUT) && own_text(name).is_empty()
}

/// Such as "### Sample Input 2", whatever its marks.
fn is_labelled_sample(line: &str) -> bool {
    let has_its_words = holds(line, INPUT) && holds(line, SAMPLE) && !holds(line, OUTPUT);
    has_its_words && line.contains(is_digit) && is_label(line)
}

/// Whether the numbers below `line` may be answers or an explanation, unless an output follows.
pub fn is_doubtful(first: &str, line: &str) -> bool {
    let says_more = own_words(line) > own_words(first) && !line.contains(is_digit);
    let is_usual = first.is_empty() || is_stock(line) || (is_like(first, line) && !says_more);
    !is_usual || holds(line, OUTPUT) || kind_alone(line) != Line::Input
}

/// Whether it has only the words that headings are made of.
pub fn is_stock(line: &str) -> bool {
    own_words(line) == 0
}

/// Such as "Example 1".
pub fn is_label(line: &str) -> bool {
    is_stock(line) && has_at_most_a_label(line)
}

/// Lines are compared in this form.
pub fn shape(line: &str) -> String {
    line.replace(|c| is_digit(c) || char::is_whitespace(c), "")
}

fn own_text(line: &str) -> String {
    let stock = [INPUT, OUTPUT, SAMPLE, BEFORE_SAMPLE].concat();
    stock.iter().fold(line.into(), |rest, word| rest.replace(word, ""))
}

/// Each Chinese character counts as one.
fn own_words(line: &str) -> usize {
    let text = own_text(line);
    let words = text.split_inclusive(|c: char| !c.is_ascii_alphabetic());
    words.filter(|word| word.contains(char::is_alphabetic)).count()
}

/// What stands before a colon that a number follows.
pub fn before_value(line: &str) -> Option<&str> {
    line.split_once(COLON).filter(|parts| parts.1.contains(is_digit)).map(|parts| parts.0)
}

/// As above a table, and not within one word, as above a whole sample.
pub fn has_two_columns(line: &str) -> bool {
    let columns = line.split(is_separator).filter(|word| holds(word, INPUT) || holds(word, OUTPUT));
    holds(line, OUTPUT) && columns.count() > 1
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
    let numbers_a_sample = digits <= 2 && holds(line, SAMPLE) && !before.contains(COLON);
    let is_label = before.ends_with(HASH) || numbers_a_sample;
    digits == 0 || (is_label && !rest.chars().skip(digits).any(is_digit))
}
