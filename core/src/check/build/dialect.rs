//! Rewrites C and C++ so that this computer's compiler reads it as another platform's does.
//!
//! Every line keeps its number.

use std::ffi::c_long;

#[derive(Clone, Copy, Default)]
pub struct Dialect {
    pub long_bits: u32,
    /// `__int64` and `%I64d`.
    pub has_i64: bool,
    /// An `int64_t` that is `long long`, and none of `LINUX_ONLY`.
    pub is_windows: bool,
    /// `_WIN32` and `WIN32`.
    pub has_win32: bool,
    /// The names of `LINUX_ONLY` stay as this computer has or lacks them.
    pub keeps_library: bool,
}

impl Dialect {
    pub const WINDOWS: Dialect = Dialect {
        long_bits: 32,
        has_i64: true,
        is_windows: true,
        has_win32: true,
        keeps_library: false,
    };
    pub const LINUX: Dialect = Dialect {
        long_bits: 64,
        has_i64: false,
        is_windows: false,
        has_win32: false,
        keeps_library: false,
    };
    pub const HERE: Dialect = Dialect {
        long_bits: c_long::BITS,
        ..if cfg!(windows) { Self::WINDOWS } else { Self::LINUX }
    };
}

/// How many tokens a look around one takes in. A type or a function's head never needs more, and a
/// file of nothing but `long` must not take for ever.
const REACH: usize = 32;
/// Words that may stand within one type's name.
const SPECIFIERS: [&str; 8] =
    ["long", "int", "double", "signed", "unsigned", "const", "volatile", "static"];
/// What goes with `long`, and its twins of 32 and 64 bits.
const TWINS: [[&str; 3]; 5] = [
    ["LONG_MAX", "INT_MAX", "LLONG_MAX"],
    ["LONG_MIN", "INT_MIN", "LLONG_MIN"],
    ["ULONG_MAX", "UINT_MAX", "ULLONG_MAX"],
    ["atol", "atoi", "atoll"],
    ["labs", "abs", "llabs"],
];
/// Other spellings within the names of `int64_t` and its macros.
const ALIASES: [(&str, &str); 6] = [
    ("_fast64", "64"),
    ("_least64", "64"),
    ("intmax_", "int64_"),
    ("_FAST64", "64"),
    ("_LEAST64", "64"),
    ("INTMAX_", "INT64_"),
];
/// What Linux's library has and Windows's lacks. Not `bzero`, which MinGW builds in C.
const LINUX_ONLY: &str = "index uint ulong ushort getchar_unlocked putchar_unlocked \
    getc_unlocked putc_unlocked fgetc_unlocked fputc_unlocked fgets_unlocked fputs_unlocked \
    fread_unlocked fwrite_unlocked fflush_unlocked feof_unlocked ferror_unlocked \
    clearerr_unlocked fileno_unlocked";
/// The macros that tell a source where it runs, without the underscores around them.
const SYSTEMS: &str = "WIN32 WIN64 WINNT MINGW32 MINGW64 MSC_VER MSVCRT CYGWIN \
    linux gnu_linux unix GLIBC LP64 APPLE MACH has_include \
    POSIX_VERSION POSIX_THREAD_SAFE_FUNCTIONS POSIX_C_SOURCE POSIX_SOURCE GNU_SOURCE \
    DEFAULT_SOURCE XOPEN_SOURCE USE_POSIX USE_POSIX199506 USE_GNU USE_MISC";
/// Those of them that the copy gets as the site has them.
const IMITATED: &str = "_WIN32 WIN32";
/// These end a name that this computer's compiler must not know, and one that `SITE_H` defines.
pub const LOST: &str = "__lost";
pub const GAINED: &str = "__gained";
/// A name that `SITE_H` makes an error, wherever the compiler reads it. It must end in `GAINED`,
/// since only a copy with such a name is built with that header.
pub const TRIPWIRE: &str = "tripwire__gained";
/// A header, since a `#line` in the copy would turn GCC's warnings on indentation off.
pub const SITE_H: &str = "#define __int64__gained long long
#define _WIN32__gained 1
#define WIN32__gained 1
#define INT64_MAX__gained 9223372036854775807LL
#define INT64_MIN__gained (-INT64_MAX__gained - 1)
#define UINT64_MAX__gained (~0ULL)
#define INT64_C__gained(n) n##LL
#define UINT64_C__gained(n) n##ULL
#define PRId64__gained \"lld\"
#define PRIu64__gained \"llu\"
#define SCNd64__gained \"lld\"
#define SCNu64__gained \"llu\"
typedef long long int64_t__gained;
typedef unsigned long long uint64_t__gained;
#pragma GCC poison tripwire__gained
#ifdef __cplusplus
namespace std { using ::int64_t__gained; using ::uint64_t__gained; }
#endif
";

/// `text` for a compiler of the dialect `from`. On `kept_lines`, `long` stays as it is.
pub fn rewrite(text: &str, from: Dialect, to: Dialect, kept_lines: &[usize]) -> String {
    let tokens = tokens(text);
    let is_macro = |name| tokens.windows(3).any(|three| three[0] == "define" && three[2] == name);
    let resizes = from.long_bits != to.long_bits && !is_macro("long");
    let is_wide = to.long_bits == 64;
    // The branch for other systems may declare it.
    let declares_i64 = to.has_i64 && !to.has_win32 && has_typedef(&tokens, "__int64");
    let changes_library = from.is_windows != to.is_windows && !to.keeps_library;
    // Every library has the `index` of `std::variant`.
    let has_variant = tokens.contains(&"variant");
    let change = |had, has: bool| if had == has { "" } else { [LOST, GAINED][usize::from(has)] };
    let (mut copy, mut line) = (String::new(), 1);
    for (at, &token) in tokens.iter().enumerate() {
        let mut new = match resizes && !kept_lines.contains(&line) {
            true if token == "long" => resize_long(&type_around(&tokens, at), is_wide).to_string(),
            true => resize_token(token, is_wide),
            false => token.to_string(),
        };
        if token.starts_with('"') && to.has_i64 != from.has_i64 {
            // Linux takes the I for a flag, and the 64 for a width.
            new = new.replace("I64", if to.has_i64 { "ll" } else { "64" });
        }
        copy += &match token {
            "__int64" if declares_i64 => new,
            "__int64" => new + change(from.has_i64, to.has_i64),
            "index" if has_variant => new,
            _ if is_among(IMITATED, token) => new + change(from.has_win32, to.has_win32),
            _ if changes_library && linux_only(token).is_some() => match to.is_windows {
                true => new + LOST,
                // The source's own stand-in would otherwise call itself.
                false if starts_definition(&tokens[at..]) => new,
                false => new.replace("_unlocked", ""),
            },
            _ if to.is_windows && !from.is_windows => as_long_long(token).unwrap_or(new),
            _ => new,
        };
        line += token.matches('\n').count();
    }
    copy
}

/// Whether it tests a macro that is not imitated, and so may take another branch on the site.
pub fn asks_where_it_runs(text: &str) -> bool {
    let tells = |name: &str| is_among(SYSTEMS, name.trim_matches('_')) && !is_among(IMITATED, name);
    let code = code_tokens(text);
    // `#define _GNU_SOURCE` asks nothing, and nor does an `#ifndef` that only guards that line.
    let defines = |at: usize| {
        code[at - 1] == "define" || code[at + 1..].starts_with(&["#", "define", code[at]])
    };
    (1..code.len()).any(|at| tells(code[at]) && !defines(at))
}

pub fn linux_only(name: &str) -> Option<&'static str> {
    LINUX_ONLY.split(' ').find(|&listed| listed == name)
}

pub fn only_calls(text: &str, name: &str) -> bool {
    code_tokens(text).windows(2).all(|two| two[0] != name || two[1] == "(")
}

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

/// Whether the first token is the name in `name(…) {`.
fn starts_definition(tokens: &[&str]) -> bool {
    let mut code = tokens.iter().take(REACH).filter(|token| is_code(token));
    code.nth(1) == Some(&"(") && code.skip_while(|&&token| token != ")").nth(1) == Some(&"{")
}

fn has_typedef(tokens: &[&str], name: &str) -> bool {
    tokens.split(|&token| token == ";").any(|statement| {
        let last = statement.iter().rfind(|token| is_code(token));
        statement.contains(&"typedef") && last == Some(&name)
    })
}

/// The name in `SITE_H` for one that goes with `int64_t`.
fn as_long_long(token: &str) -> Option<String> {
    let name = ALIASES.iter().fold(token.to_string(), |name, (from, to)| name.replace(from, to));
    let gained = name + GAINED;
    (gained.contains("64") && SITE_H.contains(&format!(" {gained}"))).then_some(gained)
}

/// Words, numbers, literals, comments and single other characters, which add up to `text`.
pub fn tokens(mut text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let is_word = |c: char| c.is_alphanumeric() || c == '_';
        let mut is_escaped = true;
        let length = match first {
            _ if text.starts_with("//") => text.find('\n'),
            _ if text.starts_with("/*") => text[2..].find("*/").map(|end| end + "/**/".len()),
            '"' | '\'' => text
                .find(|c| {
                    let closes = !is_escaped && (c == first || c == '\n');
                    is_escaped = !is_escaped && c == '\\';
                    closes
                })
                .map(|end| end + 1),
            '0'..='9' => text.find(|c| !is_word(c) && c != '.' && c != '\''),
            ' ' | '\t' => text.find(|c| c != ' ' && c != '\t'),
            _ if is_word(first) => text.find(|c| !is_word(c)),
            _ => Some(first.len_utf8()),
        };
        let token;
        (token, text) = text.split_at(length.unwrap_or(text.len()));
        tokens.push(token);
    }
    tokens
}

pub fn is_comment(token: &str) -> bool {
    token.starts_with("//") || token.starts_with("/*")
}

fn is_code(token: &str) -> bool {
    !token.trim().is_empty() && !is_comment(token)
}

fn code_tokens(text: &str) -> Vec<&str> {
    tokens(text).into_iter().filter(|token| is_code(token)).collect()
}

pub fn strings(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).into_iter().filter(|token| token.starts_with('"'))
}

/// The words of the type that the one at `at` belongs to.
fn type_around<'a>(tokens: &[&'a str], at: usize) -> Vec<&'a str> {
    let starts_directive = |end: usize| {
        let line = tokens[..end].iter().rev().take(REACH).take_while(|&&token| token != "\n");
        line.filter(|token| !token.trim().is_empty()).last() == Some(&"#")
    };
    let belongs = |&place: &usize| match tokens[place] {
        "\n" => !starts_directive(place),
        // A macro's name is no part of its text.
        _ if place >= 2 && tokens[place - 2] == "define" => false,
        token => SPECIFIERS.contains(&token) || token.trim().is_empty() || token.starts_with("/*"),
    };
    let before = (0..at).rev().take(REACH).take_while(belongs);
    let after = (at + 1..tokens.len()).take(REACH).take_while(belongs);
    before.chain(after).map(|place| tokens[place]).collect()
}

fn resize_long(others: &[&str], is_wide: bool) -> &'static str {
    let has = |words: &[&str]| others.iter().any(|other| words.contains(other));
    match is_wide {
        _ if has(&["long", "double"]) => "long",
        true => "long long",
        false if has(&["int", "signed", "unsigned"]) => "",
        // Not `int`, which many define as `long long`.
        false => "signed",
    }
}

/// Resizes the `L` of a number, the `l` of a format, or a name that goes with `long`.
fn resize_token(token: &str, is_wide: bool) -> String {
    let mark = if is_wide { "ll" } else { "" };
    if token.starts_with('"') {
        let resize = |part: &str| {
            let flags =
                part.len() - part.trim_start_matches(|c| "-+ #.*0123456789".contains(c)).len();
            match part[flags..].strip_prefix('l') {
                Some(rest) if rest.starts_with(['d', 'i', 'u', 'o', 'x', 'X']) => {
                    [&part[..flags], mark, rest].concat()
                }
                _ => part.to_string(),
            }
        };
        return Vec::from_iter(token.split('%').map(resize)).join("%");
    }
    let digits = token.trim_end_matches(['u', 'U', 'l', 'L']);
    let is_whole = token.starts_with(|c: char| c.is_ascii_digit())
        && (token.contains(['x', 'X']) || !token.contains(['.', 'e', 'E']));
    if is_whole && token[digits.len()..].matches(['l', 'L']).count() == 1 {
        return token.replace(['l', 'L'], mark);
    }
    let twins = TWINS.iter().find(|twins| twins[0] == token);
    twins.map_or(token, |twins| twins[1 + usize::from(is_wide)]).to_string()
}
