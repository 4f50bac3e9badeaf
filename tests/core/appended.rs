//! How UTF-16 may end, and how it ends once 8-bit cases were appended to it.

use crate::answer::case::{Format, LIMIT};
use crate::answer::reader::drive::drive;
use crate::random::Random;
use crate::reading::Cut;
use std::io::{self, Read};

const LITTLE_ENDIAN: fn(u16) -> [u8; 2] = u16::to_le_bytes;
const BIG_ENDIAN: fn(u16) -> [u8; 2] = u16::to_be_bytes;

fn read(source: impl Read) -> (Vec<u32>, Option<String>) {
    let mut numbers = Vec::new();
    let outcome = drive(source, Format::N_UNTIL_END, 0..=LIMIT, io::sink(), |cases, _| {
        while let Some(case) = cases.read()? {
            numbers.push(case.n);
        }
        Ok(())
    });
    (numbers, outcome.err().map(|fault| fault.to_string()))
}

/// The message for `text` in UTF-16 and then `appended`. However it arrives, its case 1 is read.
fn refusal(text: &str, unit: fn(u16) -> [u8; 2], appended: &str) -> Option<String> {
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    let bytes = Vec::from_iter(units.flat_map(unit).chain(appended.bytes()));
    let whole = read(&bytes[..]);
    let byte_at_a_time = Cut { rest: Some(&bytes), most: 1, random: Random::new(0) };
    assert_eq!(read(byte_at_a_time), whole, "{text:?}, {appended:?}");
    assert_eq!(whole.0, [1], "{text:?}, {appended:?}");
    whole.1
}

#[test]
fn no_appended_case_is_lost_however_it_ends() {
    for above in ["Input\r\n1\r\n", "Input\n1\nOutput\n2\n", "Input\n1\nOutput\n2\nHint"] {
        for before in ["", " ", "\n", "4 ", "4\n", "Input\n"] {
            for end in ["", " ", "\n", " \n", "\n\n", "\n ", "\x1a", "\n\x1a", "\r\n\x1a"] {
                for n in (0..=20).chain([100, 101]) {
                    let appended = format!("{before}{n}{end}");
                    assert!(refusal(above, LITTLE_ENDIAN, &appended).is_some(), "{appended:?}");
                }
            }
        }
        for appended in ["3\n", "12", "3\r\n\x1a", "12\x1a"] {
            assert!(refusal(above, BIG_ENDIAN, appended).is_some(), "{appended:?}");
        }
    }
}

#[test]
fn chinese_marks_and_every_common_character_may_end_a_file() {
    let marks = "。》」』】〕〉、，！？：；）…—”’·～\u{3000}\u{200b}\x1a😀".chars();
    for last in marks.chain('\u{4e00}'..='\u{9fff}') {
        for unit in [LITTLE_ENDIAN, BIG_ENDIAN] {
            assert_eq!(refusal(&format!("Input\n1\nx{last}"), unit, ""), None, "{last}");
        }
    }
}

#[test]
fn what_looks_like_the_end_of_cases_is_refused_only_at_the_end_of_utf16() {
    for last in ['㎡', 'ㄅ', '《', '†', '′', '〰'] {
        let text = format!("Input\n1\nHint {last}");
        for unit in [LITTLE_ENDIAN, BIG_ENDIAN] {
            let start = format!("line 3: the input ends in \"{last}\"");
            assert!(refusal(&text, unit, "").unwrap().starts_with(&start), "{last}");
            for after in ["\n", "\r\n", "\r", "。"] {
                assert_eq!(refusal(&format!("{text}{after}"), unit, ""), None, "{last}");
            }
            // As `copy` ends it.
            assert_eq!(refusal(&format!("{text}\r\n"), unit, "\x1a"), None, "{last}");
        }
        assert_eq!(read(text.as_bytes()), (vec![1], None));
    }
}

#[test]
fn any_other_fault_comes_first() {
    let message = "line 2: expected a whole number for n, found \"\u{a33}\"";
    assert_eq!(refusal("1\n", LITTLE_ENDIAN, "3\n").unwrap(), message);
}
