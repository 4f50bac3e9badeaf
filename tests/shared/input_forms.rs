//! Input as people save it gives the same answers as a clean file.

use crate::SUBJECT;
use crate::support::run::*;
use std::fs;

const SIZES: [u32; 4] = [1, 3, 12, 20];

fn clean() -> String {
    input(&SIZES)
}

/// Checks each form from a pipe and from a file.
fn check<Form: AsRef<[u8]>>(label: &str, forms: impl IntoIterator<Item = Form>) {
    let file = scratch(label).join("输入 1.txt");
    for form in forms {
        feed(form.as_ref()).success().stdout(expected(&SIZES)).stderr("");
        fs::write(&file, form).unwrap();
        binary().arg(&file).assert().success().stdout(expected(&SIZES)).stderr("");
    }
}

#[test]
fn line_ends_and_blanks() {
    check(
        "ends",
        ["\r\n", "\r", "\n\n", " \t\n ", " ", "\t"].map(|end| clean().replace('\n', end)),
    );
    check("ends", [clean().trim_end(), &format!("\n\r\n  {}", clean())]);
}

#[test]
fn spaces_and_punctuation() {
    let marks = [
        "\u{a0}",
        "\u{202f}",
        "\u{3000}",
        "\u{200b} \u{2060}",
        "\u{feff}",
        ",",
        ";",
        "，",
        "；",
        ", ",
    ];
    check("marks", marks.map(|mark| clean().replace([' ', '\n'], mark)));
}

#[test]
fn signs_zeros_and_full_width_digits() {
    let prefixed =
        |prefix: &str| clean().split_whitespace().map(|n| [prefix, n, " "].concat()).collect();
    let widen = |c: char| c.to_digit(10).and_then(|d| char::from_u32(0xff10 + d)).unwrap_or(c);
    let wide: String = clean().chars().map(widen).collect();
    check("digits", [prefixed("+"), prefixed("+00"), prefixed(&"0".repeat(100_000)), wide]);
}

#[test]
fn encodings() {
    // The full-width colon has a Ctrl-Z byte in UTF-16, and the emoji needs two units.
    let text = format!("😀\r\n输入：\r\n{}", clean().replace('\n', "\r\n"));
    check("encodings", [utf16(&text, u16::to_le_bytes), utf16(&text, u16::to_be_bytes)]);
    check("encodings", [format!("\u{feff}{text}")]);
}

#[test]
fn a_note_in_gbk_and_a_lone_ctrl_z_below_an_output_are_harmless() {
    let sample = format!("Input\n{}Output\n7\n", clean());
    // 说明 in GBK, and the lone Ctrl-Z that `copy` adds.
    let gbk = [sample.as_bytes(), b"\xcb\xb5\xc3\xf7"].concat();
    let copied = [u16::to_le_bytes, u16::to_be_bytes].map(|unit| utf16(&sample, unit));
    check("note", [[&gbk[..], b"\r\n"].concat(), gbk]);
    check("note", copied.map(|bytes| [bytes, vec![0x1a]].concat()));
}

#[test]
fn joined_files() {
    let (first, second) = (input(&SIZES[..1]), input(&SIZES[1..]));
    let (first, both) = (first.trim_end(), format!("{first}{}{second}", announce(0)));
    check("joined", [both, format!("\u{feff}{first}\u{feff}{second}")]);
    check("joined", [[utf16(first, u16::to_le_bytes), utf16(&second, u16::to_le_bytes)].concat()]);
}

#[test]
fn nothing_after_a_ctrl_z_is_lost() {
    let (first, second) = (input(&SIZES[..2]), input(&SIZES[2..]));
    let joined = format!("{first}\x1a{second}\x1a");
    let copied = [utf16(&clean(), u16::to_le_bytes), vec![0x1a]].concat();
    check("ctrl-z", [utf16(&joined, u16::to_be_bytes), joined.into_bytes(), copied]);
    check(
        "ctrl-z",
        [format!("{first}\x1a\n{second}"), format!("{}\x1a{second}", first.trim_end())],
    );
}

#[test]
fn a_quoted_csv() {
    let row = |line: &str| format!("\"{}\"\r\n", line.replace(' ', "\",\""));
    check("quoted", [String::from_iter(clean().lines().map(row))]);
    let one_cell = [" ", ", ", ";", "\u{a0}"].map(|gap| clean().replace([' ', '\n'], gap));
    check("quoted", one_cell.map(|numbers| format!("\"{numbers}\"")));
    // A quote that is closed, or is on another line, leaves a comma a separator.
    let bare_row = clean().replace([' ', '\n'], ",");
    check("quoted", [format!("\"\",{bare_row}"), format!("A \"title\nInput\n{bare_row}")]);
}

#[test]
fn one_heading() {
    let longest = format!("\u{feff} 输入{}", "-".repeat(197));
    let headings =
        ["Sample Input", "INPUT:", "输入样例 #1：", "範例輸入", "\n\n Input #12", &longest];
    check("heading", headings.map(|heading| format!("{heading}\r\n{}", clean())));
}

#[test]
fn no_cases_give_no_output() {
    for empty in ["", " \r\n", "\u{feff}", "\x1a", "```\n```", &announce(0)] {
        feed(empty).success().stdout("").stderr("");
    }
}

#[test]
fn a_comma_is_a_space_unless_three_digits_follow() {
    let (wanted, count) = if SUBJECT.pairs { (expected(&[3]), 1) } else { (expected(&[4, 1]), 2) };
    for pair in ["4,1", "4,01", "4,0001", "4, 001", "4 ,001", "4;001", "4,+001"] {
        feed(announce(count) + pair).success().stdout(wanted.clone());
    }
}
