//! The forms that a sample's `.out` may take. They are the same for every binary.

use crate::each::out_file::compare_with_saved;
use crate::support::run::*;

/// Each is a pair's two files, with `@` for the heading and `A` and `B` for the numbers.
const FORMS: [&str; 18] = [
    "A\nB\n",
    "A\r\nB",
    "A\rB\r",
    "A B\n",
    "A\tB",
    "\n A \n\t\r\n\u{3000}B\u{a0}\n\n",
    "\"A\"\n\"B\"\n",
    "A\r\nB\r\n\x1a",
    "\u{200b}A\u{200b}\nB\u{2060}\n",
    "\u{feff}A\n\u{feff}B\n",
    "Sample @\nA\nB\n",
    "Sample @ 1\rCopy\rA\rB\r",
    "### @ #1复制\n\nA\nB\n",
    "示例 1：\n@\nA\nB\n",
    "```\nA\nB\n```\n",
    "~~~@1\nA\nB\n~~~\n",
    "@\nA\nB\n结尾无空行",
    "@ #1\nA\n@ #2\nB\n",
];

fn encodings(text: &str) -> [Vec<u8>; 4] {
    [
        text.into(),
        format!("\u{feff}{text}").into(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

fn filled(form: &str, heading: &str, [first, second]: [&str; 2]) -> [Vec<u8>; 4] {
    encodings(&form.replace('A', first).replace('B', second).replace('@', heading))
}

#[test]
fn both_files_of_a_pair_take_the_same_forms() {
    for form in FORMS {
        for (cases, answers) in [(["1", "3"], ["2", "26"]), (["１", "３"], ["２", "２６"])] {
            let (inputs, outputs) = (filled(form, "Input", cases), filled(form, "Output", answers));
            for (input, output) in inputs.into_iter().zip(outputs) {
                assert_eq!(compare_with_saved(&printed(feed(input)), &output), Ok(()), "{form:?}");
            }
        }
    }
}

#[test]
fn a_wrong_missing_extra_split_or_fused_answer_fails_in_every_form() {
    let wrong = ["27", "２７", "", "26 80", "2 6", "2\u{200b}6", "026", "-26", "26.0", "26x"];
    let others = [["226", ""], ["26", "2"], ["", "26"]];
    for form in FORMS {
        for answers in wrong.map(|second| ["2", second]).into_iter().chain(others) {
            for output in filled(form, "输出", answers) {
                assert!(compare_with_saved("2\n26\n", &output).is_err(), "{form:?}, {answers:?}");
            }
        }
    }
}

#[test]
fn any_white_space_around_an_answer_counts_for_nothing() {
    for gap in (char::MIN..=char::MAX).filter(|c| c.is_whitespace()) {
        for saved in encodings(&format!("{gap}2{gap}\r\n{gap}80{gap}\n")) {
            assert_eq!(compare_with_saved("2\n80\n", &saved), Ok(()), "{gap:?}");
        }
    }
}

#[test]
fn a_difference_is_named_at_the_files_own_line() {
    for (saved, difference) in [
        ("\n2\n\n 81 \n", r#"line 4: expected "81", got "80""#),
        ("\n2\n\n", r#"line 3: expected nothing, got "80""#),
        ("\n80\n", r#"line 2: expected "80", got "2""#),
        (" \n", r#"line 1: expected nothing, got "2""#),
        ("2\n\n80\n\n26\n", r#"line 5: expected "26", got nothing"#),
        ("2\n\n8\n0\n", r#"line 3: expected "8", got "80""#),
        ("2\n\n8 0\n", r#"line 3: expected "8", got "80""#),
        ("\n280\n", r#"line 2: expected "280", got "2""#),
        ("2\n080\n", r#"line 2: expected "080", got "80""#),
        ("Sample Output 1\n```\n2 81\n```\n", r#"line 3: expected "81", got "80""#),
        ("2\n81\nSource\n2009 Contest\n", r#"line 2: expected "81", got "80""#),
    ] {
        for end in ["\n", "\r\n", "\r"] {
            let outcome = compare_with_saved("2\n80\n", saved.replace('\n', end).as_bytes());
            assert_eq!(outcome, Err(difference.into()));
        }
    }
}

#[test]
fn a_line_with_more_than_answers_is_shown_with_the_remedy() {
    for (saved, number, shown) in [
        ("2\n26\nSource\n2009 Multi-University\n", 4, "2009 Multi-University"),
        ("2\n26\nProcess exited after 1.2 seconds", 3, "Process exited after 1.2 seconds"),
        ("2\n26\n\nProcess exited after 1.25 seconds", 4, "Process exited after 1.25 second..."),
        ("Case #1: 2\nCase #2: 26\n", 1, "Case #1: 2"),
        ("2\n26\n 对于 100% 的数据 \n", 3, "对于 100% 的数据"),
        ("Sample Input 1\n2\n26\n", 1, "Sample Input 1"),
        ("2\nOutput: 26\n", 2, "Output: 26"),
        ("\n2,26\n", 2, "2,26"),
        ("2 26.0\n", 1, "2 26.0"),
        ("2\n-26\n", 2, "-26"),
        ("2\n\x1b[1m26\n", 2, r"\u{1b}[1m26"),
    ] {
        let fault = format!(
            "line {number}: expected only whole numbers, found \"{shown}\"; keep the bare answers, \
             and delete any notes"
        );
        for end in ["\n", "\r\n", "\r"] {
            for saved in encodings(&saved.replace('\n', end)) {
                assert_eq!(compare_with_saved("2\n26\n", &saved), Err(fault.clone()));
            }
        }
    }
}

#[test]
fn garbled_text_gets_the_line_and_the_remedy_that_it_gets_in_an_input() {
    let (narrow, wide) = (b"2\n".to_vec(), utf16("2\n", u16::to_le_bytes));
    let unmarked = |text, unit| utf16(text, unit)[2..].to_vec();
    let in_gbk = b"\xca\xe4\xb3\xf6\n";
    for (start, rest) in [
        (&narrow, &in_gbk[..]),
        (&narrow, b"\0"),
        (&narrow, b"8\0\n8\n"),
        (&narrow, b"PK\x03\x04\x14\0"),
        (&narrow, &wide),
        (&vec![], &unmarked("2\n8\n", u16::to_le_bytes)),
        (&vec![], &unmarked("2\r\n8\r\n", u16::to_le_bytes)),
        (&vec![], &unmarked("2\n8\n", u16::to_be_bytes)),
        (&wide, b"80\r\n"),
        (&wide, b"80\n"),
        (&wide, b"8\n"),
        (&wide, b"80"),
        (&wide, b"8\r\n\x1a"),
    ] {
        let saved = [start, rest].concat();
        let told = String::from_utf8(feed(&*saved).get_output().stderr.clone()).unwrap();
        let line = told.split(": ").nth(1).unwrap();
        let remedy = told.trim_end().rsplit('"').next().unwrap();
        for printed in ["2\n", "2\n80\n"] {
            let fault = compare_with_saved(printed, &saved).unwrap_err();
            assert!(fault.starts_with(line) && fault.ends_with(remedy), "{fault}\n{told}");
            assert!(fault.contains(" save"), "{fault}");
        }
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
