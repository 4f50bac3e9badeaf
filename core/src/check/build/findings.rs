//! Picks the lines that matter from what a compiler or a sanitizer printed.

use super::dialect::{LOST, linux_only, tokens};
use super::linker;
use std::collections::HashSet;

/// Lines that do not say why a build failed.
const NO_REASON: [&str; 3] = ["warning:", "ld returned", "linker command failed"];
const USES: [&str; 5] =
    ["from here", "in expansion of", "expanded from", "requested here", "required here"];
const MICROSOFT_ONLY: [&str; 3] = ["void main", "iostream.h", "_int64"];
const MINGW_TOO: [&str; 10] = [
    "windows.h",
    "conio.h",
    "io.h",
    "scanf_s",
    "printf_s",
    "itoa",
    "_i64toa",
    "strrev",
    "_getchar_nolock",
    "_putchar_nolock",
];
/// How GCC and Clang say which header has a name.
const HEADER_HINTS: [&str; 2] = ["is defined in header", "provide a declaration"];
const UNKNOWN_LL: &str = "character 'l'";
/// The warnings of undefined behaviour, in GCC's and Clang's words.
pub const UNDEFINED: &[&str] = &[
    "[-Wuninitialized]",
    "no return statement",
    "overflow in expression",
    "[-Wshift-count",
    "[-Wshift-negative",
    "[-Wshift-overflow",
    "[-Warray-bounds",
    "[-Waggressive-loop",
    "[-Wdiv",
    "[-Wsequence-point]",
    "[-Wunsequenced]",
    "[-Wformat=]",
    "[-Wformat]",
    "[-Wformat-insufficient",
];
/// The others that bear on a result.
pub const SLIPS: &[&str] = &[
    "-uninitialized]",
    "non-void function",
    "[-Woverflow]",
    "[-Wconstant-conversion]",
    "[-Wxor-used-as-pow]",
    "parentheses]",
    "[-Wmisleading-indentation]",
    "[-Wempty-body]",
];

/// The line number and the message, if `line` is about the file `copy`.
fn located<'a>(line: &'a str, copy: &str) -> Option<(usize, &'a str)> {
    let (number, rest) = line.split_once(&format!("{copy}:"))?.1.split_once(':')?;
    let is_column = |c: char| c.is_ascii_digit() || c == ':';
    Some((number.parse().ok()?, rest.trim_start_matches(is_column).trim()))
}

/// Each as `copy:line: message`.
fn about(messages: &str, copy: &str, pick: impl Fn(&str) -> Option<&str>) -> Vec<String> {
    let lines = Vec::from_iter(messages.lines());
    let picked = lines.iter().enumerate().filter_map(|(at, line)| {
        let (number, message) = located(line, copy)?;
        // Below the source's line and a caret, Java says which symbol it cannot find.
        let symbol = lines.get(at + 3).and_then(|below| below.trim().strip_prefix("symbol:"));
        let symbol = symbol.map(|name| format!(": {}", name.trim())).unwrap_or_default();
        Some(format!("{copy}:{number}: {}{symbol}", pick(message)?))
    });
    let mut picked = Vec::from_iter(picked);
    picked.dedup();
    picked
}

pub fn errors(messages: &str, copy: &str) -> Vec<String> {
    let is_error = |message: &str| message.trim_start_matches("fatal ").starts_with("error");
    let own = about(messages, copy, |message| is_error(message).then_some(message));
    if !own.is_empty() {
        return own;
    }
    let missing = once_each(messages.lines().filter_map(linker::undefined));
    if !missing.is_empty() {
        return missing;
    }
    // An error in a template or a macro is at the line that used it.
    let is_use = |line: &&str| USES.iter().any(|sign| line.contains(sign));
    let place = messages.lines().filter(is_use).find_map(|line| located(line, copy));
    let place = place.map(|(number, _)| format!("{copy}:{number}: ")).unwrap_or_default();
    let telling = reasons(messages)
        .filter_map(|line| Some(format!("{place}{}", &line[line.find("error:")?..])));
    let telling = once_each(telling);
    // Clang ends what it says of the source by counting it.
    let linkers = messages.rsplit(" generated.").next().unwrap_or_default().trim_start();
    let is_own = |line: &&str| !line.starts_with(' ') && !line.starts_with(copy);
    if telling.is_empty() {
        once_each(reasons(linkers).filter(is_own).map(String::from))
    } else {
        telling
    }
}

fn once_each(lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    lines.filter(|line| seen.insert(line.clone())).collect()
}

/// The linker knows no lines, but a compiler may have `said` where the missing function is called.
pub fn with_its_line(error: &str, said: &str, copy: &str) -> Option<String> {
    let function = format!("function '{}'", linker::missing_name(error)?);
    let mut places = said.lines().filter_map(|line| located(line, copy));
    let (number, _) = places.find(|(_, message)| message.contains(&function))?;
    Some(format!("{copy}:{number}: {error}"))
}

fn reasons(messages: &str) -> impl Iterator<Item = &str> {
    messages.lines().filter(|line| !NO_REASON.iter().any(|part| line.contains(part)))
}

/// A name that only Windows has, if the compiler stumbled over one in the source `text`.
pub fn windows_only(messages: &str, copy: &str, text: &str) -> Option<&'static str> {
    let errors = errors(messages, copy).join(" ").to_lowercase();
    let faulty = faulty_lines(messages, copy);
    let lines = text.lines().zip(1..).filter(|(_, number)| faulty.contains(number));
    let mut words = Vec::from_iter(lines.flat_map(|(line, _)| tokens(line)));
    let is_void_main = errors.contains("main' must return") && words.contains(&"void");
    words.extend(errors.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c)));
    words.extend(is_void_main.then_some("void main"));
    let mut lacking = MICROSOFT_ONLY.iter().chain(MINGW_TOO.iter().filter(|_| !cfg!(windows)));
    lacking.find(|name| words.contains(name)).copied()
}

/// What the compiler says of a header in its notes on the first error. Later errors may only follow
/// from that one, as an unknown `size_t` does from prose above the first `#include`.
pub fn missing_header<'a>(messages: &'a str, copy: &str) -> Option<&'a str> {
    let is_error = |line: &&str| line.contains(": error: ") || line.contains(": fatal error: ");
    let below = messages.lines().skip_while(|line| !is_error(line)).skip(1);
    let own = below.take_while(|line| !is_error(line)).filter_map(|line| located(line, copy));
    let mut notes = own.map_while(|(_, message)| message.strip_prefix("note: "));
    notes.find(|note| HEADER_HINTS.iter().any(|hint| note.contains(hint)))
}

/// The names of Linux's that the copy has lost, as far as an `error` is about them.
pub fn lost_names(error: &str) -> impl Iterator<Item = &'static str> {
    names_in(error).filter_map(|name| linux_only(name.strip_suffix(LOST)?))
}

/// An `error` without advice that does not hold on a site that runs Windows.
pub fn without_false_advice(error: &str) -> &str {
    let Some((fault, advice)) = error.split_once("; did you mean ") else { return error };
    let advises_linux =
        names_in(advice).any(|name| linux_only(name.trim_end_matches(LOST)).is_some());
    // Advice on a renamed name is on a spelling that the user never wrote.
    if advises_linux || fault.contains(LOST) { fault } else { error }
}

fn names_in(message: &str) -> impl Iterator<Item = &str> {
    message.split(|c: char| !c.is_alphanumeric() && c != '_')
}

pub fn line_of(error: &str, copy: &str) -> Option<usize> {
    Some(located(error, copy)?.0)
}

/// The lines that errors and their notes point at.
pub fn faulty_lines(messages: &str, copy: &str) -> Vec<usize> {
    let about_errors = messages.lines().filter(|line| !line.contains("warning:"));
    about_errors.filter_map(|line| Some(located(line, copy)?.0)).collect()
}

pub fn warnings(messages: &str, copy: &str, kinds: &[&str]) -> Vec<String> {
    about(messages, copy, |message| {
        let (wanted, given) = message.split_once(" but ").unwrap_or_default();
        // These run as meant, though an old MinGW knows no %lld and 64 bits have two names.
        let is_harmless = message.contains(UNKNOWN_LL)
            || message.contains("'&&' within '||'")
            || ((wanted.contains("long") || wanted.contains("intmax_t"))
                && given.contains("int64_t"));
        let tells = !is_harmless && kinds.iter().any(|name| message.contains(name));
        message.rsplit_once(" [-W").map(|parts| parts.0).filter(|_| tells)
    })
}

/// Whether the compiler stumbled over `%lld`, as an old MinGW does although it runs as meant.
pub fn knows_no_ll(messages: &str) -> bool {
    messages.contains(UNKNOWN_LL)
}

pub fn sanitizer(stderr: &str, copy: &str) -> Option<String> {
    about(stderr, copy, |message| message.strip_prefix("runtime error: ")).into_iter().next()
}
