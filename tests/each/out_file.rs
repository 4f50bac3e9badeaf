//! A sample's `.out`, as people save and paste it.

use super::decode::Decoder;
use crate::support::run::{compare_numbered, utf16};

/// No answer is empty or holds a blank, so empty lines in `saved`, and white space around its
/// answers, count for nothing. What is `printed` must be exact.
pub fn compare_with_saved(printed: &str, saved: &[u8]) -> Result<(), String> {
    let (mut decoder, mut text) = (Decoder::new(saved), String::new());
    while decoder.read_into(&mut text).unwrap() {}
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines().map(str::trim));
    let answers = lines.filter(|(_, answer)| !answer.is_empty());
    compare_numbered(printed, answers.map(|(line, answer)| (line, format!("{answer}\n"))))
}

#[test]
fn empty_lines_and_white_space_around_an_answer_count_for_nothing() {
    for gap in ["", " ", "\t", "\u{a0}", "\u{3000}", "\n", "\r\n", " \n\t\r\n "] {
        let saved = format!("{gap}2{gap}\r\n{gap}80{gap}");
        for bytes in [
            utf16(&saved, u16::to_le_bytes),
            utf16(&saved, u16::to_be_bytes),
            format!("\u{feff}{saved}").into_bytes(),
            saved.into_bytes(),
        ] {
            assert_eq!(compare_with_saved("2\n80\n", &bytes), Ok(()), "{gap:?}");
        }
    }
}

#[test]
fn a_wrong_missing_extra_split_or_joined_answer_fails_at_the_files_own_line() {
    for (saved, difference) in [
        ("\n2\n\n 81 \n", r#"line 4: expected "81", got "80""#),
        ("\n2\n\n", r#"line 3: expected nothing, got "80""#),
        ("\n80\n", r#"line 2: expected "80", got "2""#),
        (" \n", r#"line 1: expected nothing, got "2""#),
        ("2\n\n80\n\n26\n", r#"line 5: expected "26", got nothing"#),
        ("2\n\n8\n0\n", r#"line 3: expected "8", got "80""#),
        ("2\n\n8 0\n", r#"line 3: expected "8 0", got "80""#),
        ("\n280\n", r#"line 2: expected "280", got "2""#),
        ("\n2 80\n", r#"line 2: expected "2 80", got "2""#),
    ] {
        assert_eq!(compare_with_saved("2\n80\n", saved.as_bytes()), Err(difference.into()));
    }
}

#[test]
fn what_is_printed_must_be_exact_even_if_the_file_has_the_same_slip() {
    for (printed, difference) in [
        ("\n80\n", r#"line 2: expected "80", got """#),
        ("80\n\n", r#"line 2: expected nothing, got """#),
        (" 80\n", r#"line 1: expected "80", got " 80""#),
        ("80 \n", r#"line 1: expected "80", got "80 ""#),
        ("80\r\n", r#"line 1: expected "80", got "80\r""#),
        ("80", r#"line 1: expected "80", got "80" with no line end"#),
    ] {
        assert_eq!(compare_with_saved(printed, printed.as_bytes()), Err(difference.into()));
    }
}
