//! Users' text in a message, whole and on one line.

/// Escapes what a terminal would act on or hide. Quotes and backslashes stay, as they were typed.
pub fn printable(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}
