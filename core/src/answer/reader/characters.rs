//! The kinds of character that input is made of.

const BYTE_ORDER_MARK: char = '\u{feff}';

/// ASCII or full-width. In both, the last four bits are the value.
pub fn is_digit(c: char) -> bool {
    matches!(c, '0'..='9' | '０'..='９')
}

pub fn is_comma(c: char) -> bool {
    c == ',' || c == '，'
}

pub fn is_zero_width(c: char) -> bool {
    c == '\u{200b}' || c == '\u{2060}'
}

pub fn is_separator(c: char) -> bool {
    match c {
        ' ' | '\t' | '\r' | '\n' | ';' | '；' | BYTE_ORDER_MARK => true,
        // No-break and ideographic spaces.
        '\u{a0}' | '\u{202f}' | '\u{3000}' => true,
        _ => is_comma(c) || is_zero_width(c),
    }
}

pub fn within_line(c: char) -> bool {
    c != '\n' && c != '\r'
}

/// What bytes that are no text turn into.
pub fn is_garbled(c: char) -> bool {
    c == char::REPLACEMENT_CHARACTER || c == '\0'
}
