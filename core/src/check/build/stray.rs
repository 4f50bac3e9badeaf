//! Finds a character outside ASCII that has strayed into a source's code.

use super::dialect::{is_comment, tokens};
use std::char::REPLACEMENT_CHARACTER;
use std::collections::HashSet;

pub struct Stray {
    pub line: usize,
    /// U+FFFD where the file is not UTF-8.
    pub character: char,
}

/// The first outside comments, strings and the names that the compiler takes.
pub fn first(text: &str, errors: &str, faulty_lines: &[usize]) -> Option<Stray> {
    let code = without_comments_and_strings(text);
    let lines =
        Vec::from_iter(code.lines().zip(1..).filter(|line| !line.0.trim_ascii().is_empty()));
    let mut names = HashSet::new();
    for (at, &(line, number)) in lines.iter().enumerate() {
        // A compiler misses a semicolon only at the next line of code.
        let stumbled = || lines[at..].iter().take(2).any(|near| faulty_lines.contains(&near.1));
        for word in line.split(ends_a_word).filter(|word| !word.is_ascii()) {
            let mark = word.chars().find(|&c| !c.is_ascii() && !c.is_alphanumeric());
            let is_name = match word.contains(REPLACEMENT_CHARACTER) {
                // Unreadable, it may be either. A mark clings to ASCII, or fails at its first use.
                true => {
                    names.contains(word) || !(word.contains(|c: char| c.is_ascii()) || stumbled())
                }
                false => mark.is_none(),
            };
            let character = mark.or(word.chars().find(|c| !c.is_ascii()))?;
            if !is_name || is_called_stray(character, errors) {
                return Some(Stray { line: number, character });
            }
            names.insert(word);
        }
    }
    None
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
    let code = |token: &str| match is_comment(token) || token.starts_with(['"', '\'']) {
        true => token.replace(|c| c != '\n', " "),
        false => token.to_string(),
    };
    tokens(text).into_iter().map(code).collect()
}
