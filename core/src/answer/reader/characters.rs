//! The kinds of character that input is made of.

use super::decode::BROKEN_UTF16;

const BYTE_ORDER_MARK: char = '\u{feff}';
const CTRL_Z: char = '\x1a';
const NO_BREAK_SPACE: char = '\u{a0}';
const NARROW_SPACE: char = '\u{202f}';

/// ASCII or full-width. In both, the last four bits are the value.
pub fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

pub fn is_comma(c: char) -> bool {
    matches!(c, ',' | '，')
}

pub fn may_mark_thousands(c: char) -> bool {
    is_comma(c) || matches!(c, NO_BREAK_SPACE | NARROW_SPACE)
}

pub fn is_zero_width(c: char) -> bool {
    c == '\u{200b}' || c == '\u{2060}'
}

pub fn is_space(c: char) -> bool {
    // With the ideographic space.
    matches!(c, ' ' | '\t' | NO_BREAK_SPACE | NARROW_SPACE | '\u{3000}' | BYTE_ORDER_MARK)
}

/// What may stand around and within a heading.
pub fn is_blank(c: char) -> bool {
    is_space(c) || is_zero_width(c) || c == '"' || c == CTRL_Z
}

pub fn parts_columns(c: char) -> bool {
    is_comma(c) || matches!(c, ';' | '；')
}

/// What parts the numbers on one line.
pub fn is_separator(c: char) -> bool {
    is_blank(c) || parts_columns(c)
}

pub fn ends_number(c: char) -> bool {
    is_separator(c) || !within_line(c)
}

pub fn within_line(c: char) -> bool {
    c != '\n' && c != '\r'
}

/// What is left of cases that were appended in another encoding, so no line with one is skipped.
pub fn may_hide_cases(c: char) -> bool {
    c == '\0' || c == BROKEN_UTF16
}

/// What bytes that are no text turn into.
pub fn is_garbled(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || may_hide_cases(c)
}

/// What could not be decoded may be one too.
pub fn may_be_digit(c: char) -> bool {
    is_digit(c) || is_garbled(c)
}
