//! Characters outside ASCII that have strayed into a source's code.

use super::dialect::{is_comment, tokens};

pub struct Stray {
    pub line: usize,
    /// U+FFFD where the file is not UTF-8.
    pub character: char,
}

/// C or C++ that does not build where unreadable bytes are read as code.
///
/// They all became U+FFFD, which a name may hold, so two names could pass for one. No name holds
/// DEL, and unlike a sign outside ASCII, GCC lets it stand in `#if 0` and `#pragma region`.
pub fn without_unreadable_names(text: &str) -> String {
    tokens(text).into_iter().map(|token| if token == "\u{fffd}" { "\x7f" } else { token }).collect()
}

/// One on the line of the compiler's first error, or on the line of code before it, since a
/// semicolon is missed only a line later. It is in no comment, closed string or name.
pub fn near_error(text: &str, error_line: usize, errors: &str) -> Option<Stray> {
    let code = without_comments_and_strings(text);
    let is_code = |line: &str| !line.trim_ascii().is_empty() && !line.contains("#pragma");
    let lines = Vec::from_iter(code.lines().zip(1..=error_line).filter(|line| is_code(line.0)));
    let before = lines.iter().rfind(|line| line.1 < error_line);
    let near = before.into_iter().chain(lines.last().filter(|line| line.1 == error_line));
    let strays = near.flat_map(|&(code, line)| {
        let outside_names = code.split(ends_a_word).flat_map(|word| unfit_for_name(word, errors));
        outside_names.map(move |character| Stray { line, character })
    });
    // A Chinese quote leaves a string's text as code, and so comes before the marks in that.
    strays.min_by_key(|stray| !"“”‘’".contains(stray.character))
}

/// The characters outside ASCII that keep `word` from being a name that the compiler takes.
fn unfit_for_name(word: &str, errors: &str) -> impl Iterator<Item = char> {
    let is_number = word.starts_with(char::is_numeric);
    word.chars().filter(move |&c| {
        !c.is_ascii() && (is_number || !c.is_alphanumeric() || is_called_stray(c, errors))
    })
}

/// An old GCC takes no Chinese name, and lists its bytes in octal.
fn is_called_stray(character: char, errors: &str) -> bool {
    let first_byte = character.to_string().as_bytes()[0];
    errors.contains(&format!(r"stray '\{first_byte:o}'"))
}

fn ends_a_word(c: char) -> bool {
    c.is_ascii() && !c.is_ascii_alphanumeric() && c != '_'
}

/// Every line keeps its number.
fn without_comments_and_strings(text: &str) -> String {
    let code = |token: &str| {
        let kept = match token.as_bytes() {
            _ if is_comment(token) => 0,
            [open @ (b'"' | b'\''), .., close] if open == close => 1,
            // A string that is not closed takes the rest of its line, comment and all.
            _ => token.find("//").unwrap_or(token.len()),
        };
        token[..kept].to_string() + &token[kept..].replace(|c| c != '\n', " ")
    };
    tokens(text).into_iter().map(code).collect()
}
