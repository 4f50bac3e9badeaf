//! Characters outside ASCII that have strayed into a source's code.

use super::dialect::{TRIPWIRE, is_comment, tokens};
use super::source::Source;

/// What a compiler gets in place of unreadable bytes in code. No name holds DEL, and unlike a sign
/// outside ASCII, GCC lets it stand in `#if 0`.
const STAND_IN: &str = "\x7f";
/// How GCC and Clang write it.
const STAND_IN_SPELLINGS: [&str; 3] = [STAND_IN, r"'\177'", "<U+007F>"];
/// What Rust and Java say before the number of a character that they refuse.
const REFUSALS: [&str; 2] = [r"unknown start of token: \u{", r"illegal character: '\u"];
/// What they say of a string that does not end.
const UNCLOSED: [&str; 2] = ["unterminated", "unclosed"];
const CHINESE_QUOTES: [char; 6] = ['“', '”', '‘', '’', '＂', '＇'];
/// Those that may have free text after them.
const PROSE_DIRECTIVES: [&str; 5] = ["pragma", "error", "warning", "else", "endif"];

#[derive(Clone, Copy)]
pub struct Stray {
    pub line: usize,
    /// U+FFFD where the file is not UTF-8.
    pub character: char,
}

/// C or C++ that does not build where unreadable bytes are read as code.
///
/// They all became U+FFFD, which a name may hold, so two names could pass for one.
pub fn without_unreadable_names(text: &str) -> String {
    // From version 13 on, GCC reads the text of `#pragma region` as code.
    let without_prose = |line: &str| match is_prose(line) && line.contains('\u{fffd}') {
        true => line.replace(|c: char| !c.is_ascii(), " "),
        false => line.to_string(),
    };
    let text = String::from_iter(text.split_inclusive('\n').map(without_prose));
    let readable = |token| if token == "\u{fffd}" { STAND_IN } else { token };
    tokens(&text).into_iter().map(readable).collect()
}

pub fn shows_stand_in(error: &str) -> bool {
    STAND_IN_SPELLINGS.iter().any(|spelling| error.contains(spelling))
}

/// C or C++ with a tripwire at each stray, which a compiler reports only where it reads that line.
/// It takes `n，i` for one name, and so may itself fail far below the mark.
pub fn with_tripwires(text: &str) -> Option<String> {
    let (mut copy, mut is_wired) = (String::new(), false);
    for code in without_comments(text).split_inclusive('\n') {
        let is_code = !is_prose(code);
        for token in tokens(code) {
            if is_code && needs_tripwire(token) {
                copy += &format!(" {TRIPWIRE} ");
                is_wired = true;
            }
            copy += token;
        }
    }
    is_wired.then_some(copy)
}

fn needs_tripwire(token: &str) -> bool {
    if is_literal(token) {
        return is_unclosed(token) && unpaired_quote(token).is_some();
    }
    // A space joins no names, so a compiler takes it or refuses it where it stands.
    unfit_for_name(token, "").is_some_and(|c| !c.is_whitespace())
}

/// g++ refuses some marks even in `#if 0` and `#pragma region`, so only a tripwire shows whether
/// the `stray` of this `error` is in code.
pub fn may_be_skipped(stray: Stray, error: &str) -> bool {
    error.contains("extended character") && !stray.character.is_whitespace()
}

pub fn is_tripped(error: &str) -> bool {
    error.contains("poisoned")
}

/// One on `line`, which is where the compiler, with these `errors`, first stumbled.
pub fn on_line(source: &Source, line: usize, errors: &[String]) -> Option<Stray> {
    let (first, text) = (errors.first()?, without_comments(&source.text));
    let code = text.lines().nth(line.checked_sub(1)?)?;
    let character = if source.language.is_c_or_cpp() {
        in_c(code, &errors.concat())
    } else if UNCLOSED.iter().any(|sign| first.contains(sign)) {
        unpaired_quote(code)
    } else {
        refused_character(first)
    };
    Some(Stray { line, character: character? })
}

/// GCC and Clang name no character, so it is looked for in the line's `code`.
fn in_c(code: &str, errors: &str) -> Option<char> {
    let tokens = tokens(code);
    if is_prose(code) {
        return None;
    } else if tokens.iter().any(|token| is_unclosed(token)) {
        // With a quote missing, code cannot be told from a string's text.
        return unpaired_quote(code);
    }
    let is_text = |token: &str| token.starts_with('"') && !is_directive(code, "include");
    let strays = tokens.iter().filter(|token| !is_text(token));
    let strays = strays.filter_map(|token| unfit_for_name(token, errors));
    // A Chinese quote leaves a string's text as code, and so comes before the marks in that.
    strays.min_by_key(|c| !CHINESE_QUOTES.contains(c))
}

fn refused_character(error: &str) -> Option<char> {
    let (_, rest) = REFUSALS.iter().find_map(|sign| error.split_once(sign))?;
    let number = u32::from_str_radix(rest.split(['}', '\'']).next()?, 16).ok()?;
    char::from_u32(number).filter(|c| !c.is_ascii())
}

/// A Chinese quote that stands for the missing one. Unreadable bytes may be one too.
fn unpaired_quote(code: &str) -> Option<char> {
    let quotes = Vec::from_iter(code.chars().filter(|c| CHINESE_QUOTES.contains(c)));
    let unpaired = quotes.last().copied().filter(|_| quotes.len() % 2 == 1);
    unpaired.or(code.chars().find(|&c| c == char::REPLACEMENT_CHARACTER))
}

/// A character outside ASCII that keeps `token` from being a name that the compiler takes.
fn unfit_for_name(token: &str, errors: &str) -> Option<char> {
    let is_number = token.starts_with(char::is_numeric);
    token.chars().find(|&c| {
        !c.is_ascii() && (is_number || !c.is_alphanumeric() || is_called_stray(c, errors))
    })
}

/// An old GCC takes no Chinese name, and lists its bytes in octal.
fn is_called_stray(character: char, errors: &str) -> bool {
    let first_byte = character.to_string().as_bytes()[0];
    errors.contains(&format!(r"stray '\{first_byte:o}'"))
}

fn is_prose(line: &str) -> bool {
    PROSE_DIRECTIVES.iter().any(|name| is_directive(line, name))
}

fn is_directive(code: &str, name: &str) -> bool {
    code.trim_start().strip_prefix('#').is_some_and(|rest| rest.trim_start().starts_with(name))
}

fn is_literal(token: &str) -> bool {
    token.starts_with(['"', '\''])
}

fn is_unclosed(token: &str) -> bool {
    is_literal(token) && !token[1..].ends_with(&token[..1])
}

/// Every line keeps its number.
fn without_comments(text: &str) -> String {
    let code = |token: &str| {
        let comment = match token {
            _ if is_comment(token) => Some(0),
            // A string that is not closed takes the rest of its line, comment and all.
            _ if is_unclosed(token) => {
                ["//", "/*"].iter().filter_map(|mark| token.find(mark)).min()
            }
            _ => None,
        };
        let (code, comment) = token.split_at(comment.unwrap_or(token.len()));
        code.to_string() + &comment.replace(|c| c != '\n', " ")
    };
    tokens(text).into_iter().map(code).collect()
}
