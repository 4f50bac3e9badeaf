//! Bad input keeps every earlier answer, and gets one line that says what is wrong.

use crate::SUBJECT;
use crate::support::run::*;
use predicates::boolean::PredicateBooleanExt;
use predicates::str::contains;

/// Puts `token` where the second case's n belongs.
#[track_caller]
fn check_second(token: impl AsRef<[u8]>, message: &str) {
    let (start, line) = (announce(2) + &case(3) + "\n", 2 + u8::from(SUBJECT.counted));
    let run = feed([start.as_bytes(), token.as_ref()].concat());
    bad_input(run, &expected(&[3]), &format!("{NAME}: line {line}: {message}"));
}

#[test]
fn what_is_no_whole_number() {
    for token in ["abc", "-3", "1.5", "1e3", "+", "++1", "3+4", "0x10", "+007b", "七", "/", "?"] {
        let message = format!("expected a whole number for n, found \"{token}\"\n");
        check_second(token, &message);
        check_second(format!("{token}\n5 1\n"), &message);
    }
}

#[test]
fn a_possible_thousands_mark() {
    for (token, shown) in [
        ("1,000", "1,000"),
        ("60，100 ", "60，100"),
        ("1,000,000", "1,000"),
        ("\"1,000\"", "1,000"),
        ("1\u{a0}000", r"1\u{a0}000"),
        ("1\u{202f}000", r"1\u{202f}000"),
    ] {
        check_second(token, &format!("expected a whole number for n, found \"{shown}\"; drop a"));
    }
}

#[test]
fn a_possible_decimal_comma() {
    for (cell, shown) in
        [("3,0", "3,0"), (" +3，25 ", "+3，25"), ("3,1416", "3,1416"), ("3,1,2", "3,1")]
    {
        let message =
            format!("expected a whole number for n, found \"{shown}\"; in quotes a comma");
        check_second(format!("\"{cell}\""), &message);
        check_second(format!("\"\",\"{cell}\",1"), &message);
    }
    feed(announce(1) + "\"3 1,5\"").code(1).stderr(contains("found \"1,5\"; in quotes"));
}

#[test]
fn a_number_past_the_limit() {
    check_second("10000001 1", "n must be at most 10000000, found 10000001 or more\n");
    check_second("9".repeat(1000), "n must be at most 10000000, found 99999999 or more\n");
}

#[test]
fn tokens_are_shortened_and_escaped() {
    let start = "expected a whole number for n, found";
    check_second("x".repeat(32), &format!("{start} \"{}\"\n", "x".repeat(32)));
    check_second("x".repeat(5000), &format!("{start} \"{}...\"\n", "x".repeat(32)));
    check_second("\x1b[2J\x07\u{202e}", &format!(r#"{start} "\u{{1b}}[2J\u{{7}}\u{{202e}}""#));
}

#[test]
fn a_private_use_character_is_no_matter_of_encoding() {
    check_second("\u{10ff41}", "expected a whole number for n, found \"\\u{10ff41}\"\n");
}

#[test]
fn other_encodings() {
    let tokens: [(&[u8], &str); 4] = [
        (b"\xa3\xb1\n", "\u{fffd}\u{fffd}"),
        (b"12\xa1\xa1", "12\u{fffd}\u{fffd}"),
        (b"\xef\xbc", "\u{fffd}"),
        (b"1\0\n\0", r"1\0\n\0"),
    ];
    for (token, shown) in tokens {
        check_second(
            token,
            &format!("expected a whole number for n, found \"{shown}\"; the encoding"),
        );
    }
    for start in [
        &b"\xca\xe4\xc8\xeb\n"[..],
        b"Input\xa3\xba\n",
        b"\xff\xfe1",
        b"\xff\xfe\x00\xd81\0",
        b"\xff1",
        b"\x001\0\n",
        b"Input\n\xa3\xb1\n1\n",
        b"\xfe1",
    ] {
        bad_input(feed(start), "", "save the file as UTF-8");
    }
}

#[test]
fn a_zero_width_space_between_digits() {
    for invisible in ["\u{200b}", "\u{2060}", "\u{200b}\u{2060}"] {
        check_second(format!("1{invisible}2 1"), "expected a whole number for n, found \"1\\u{20");
        let text = input(&[3]) + &input(&[12]).replace("\n1", &format!("\n1{invisible}"));
        let text = if SUBJECT.counted { text } else { format!("3\n1{invisible}2") };
        bad_input(feed(&*text), &expected(&[3]), "an invisible character parts its digits");
        feed(text.replace(invisible, "")).success().stdout(expected(&[3, 12]));
    }
}

#[test]
fn what_is_not_text_is_not_blamed_on_the_encoding() {
    for padding in [1, 2, 4096].map(|count| "\0".repeat(count)) {
        for text in [input(&[3]), format!("Input\n{}", input(&[3]))] {
            bad_input(feed(text + &padding), &expected(&[3]), "; delete the NUL bytes");
        }
        bad_input(
            feed(input(&[3]).trim_end().to_string() + &padding),
            "",
            "; delete the NUL bytes",
        );
    }
    // How .xlsx and .xls files start.
    for start in [&b"PK\x03\x04\x14\0\x06\0\x08\xff\n1"[..], b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"] {
        for rest in [&b""[..], b"\nword\n5\n", &[b"\n", &[0; 300][..]].concat()] {
            let advice = "not a text file, so save a spreadsheet as CSV";
            bad_input(feed([start, rest].concat()), "", advice);
        }
    }
}

#[test]
fn a_nul_is_refused_in_every_line_that_is_skipped() {
    let sample = format!("Input\n{}Output\n7\n", input(&[3]));
    let (kept, place) = (expected(&[3]), format!("line {}: ", sample.lines().count() + 1));
    // As PowerShell's `>>` appends it.
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let marked = utf16(&format!("Input\r\n{}", input(&[4])), unit);
        for appended in [&marked[..], &marked[2..]] {
            let message = format!("{place}expected text with no NUL");
            bad_input(feed([sample.as_bytes(), appended].concat()), &kept, &message);
        }
    }
    let (words, answers) = ("a note ".repeat(100), "26 ".repeat(100));
    for start in ["", "Hint", "26", "Output: 26", &words, &answers, &(words.clone() + "1 or 2")] {
        bad_input(feed(format!("{sample}{start}\0")), &kept, &place);
    }
    bad_input(feed(format!("A title\0\n{sample}")), "", "; delete the NUL bytes");
}

#[test]
fn an_eight_bit_crlf_in_utf16_is_refused_wherever_it_stands() {
    let (cases, words, answers) = (input(&[3]), "a note ".repeat(100), "26 ".repeat(100));
    let sample = format!("Input\n{cases}Output\n7\n");
    let places = [
        String::new(),
        cases.clone(),
        format!("{cases} "),
        format!("Input\n{cases}"),
        sample.trim_end().to_string(),
        format!("{sample}{answers}"),
        format!("{sample}{words}1 or 2"),
        sample,
    ];
    // Of even and of odd length, in ASCII, UTF-8 and GBK.
    let lines: [&[u8]; 6] =
        [b"12", b"3", b"3 ", b"Input\r\n4", "输入\r\n12".as_bytes(), b"\xd8\xd8\xc8\xeb"];
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        for above in &places {
            let kept = if above.is_empty() { String::new() } else { expected(&[3]) };
            for (line, below) in lines.iter().flat_map(|line| [(line, ""), (line, "Input\n5\n")]) {
                let file = [&utf16(above, unit), *line, b"\r\n", &utf16(below, unit)[2..]].concat();
                let run = feed(file).stderr(contains("NUL").not());
                bad_input(run, &kept, "; 8-bit text was appended to UTF-16");
            }
        }
    }
}

#[test]
fn what_was_appended_is_named_on_its_line_and_shown_as_unreadable() {
    let saved = utf16(&format!("Input\r\n{}", input(&[3])), u16::to_le_bytes);
    let line = 3 + u8::from(SUBJECT.counted);
    for (appended, shown) in [("12\r\n", "\u{3231}\u{fffd}"), ("3\r\n", "\u{d33}\u{fffd}")] {
        let message = format!("line {line}: expected a whole number");
        let run = feed([&saved, appended.as_bytes()].concat());
        bad_input(run.stderr(contains(format!("found \"{shown}\""))), &expected(&[3]), &message);
    }
}

#[test]
fn cases_that_were_appended_with_no_crlf_are_refused_below_the_earlier_answers() {
    let saved = utf16(&format!("Input\r\n{}", input(&[3])), u16::to_le_bytes);
    let line = 3 + u8::from(SUBJECT.counted);
    for (appended, shown) in [("3\n", '\u{a33}'), ("12", '\u{3231}'), ("3\r\n\x1a", '\u{1a0a}')] {
        let message = format!("line {line}: the input ends in \"{shown}\", as it would if 8-bit");
        bad_input(feed([&saved, appended.as_bytes()].concat()), &expected(&[3]), &message);
    }
}

#[test]
fn lines_are_counted_through_a_long_input() {
    let sizes: Vec<u32> = (0..50_000).map(|at| at % 20).collect();
    let line = sizes.len() + 1 + usize::from(SUBJECT.counted);
    for end in ["\n", "\r\n", "\r"] {
        let text = input(&sizes).replace('\n', end) + "oops";
        bad_input(feed(text), &expected(&sizes), &format!("line {line}: "));
    }
}
