//! Seeded properties of the reader.

use crate::answer::case::{Format, LIMIT};
use crate::answer::fast::answer_all;
use crate::answer::fast::kept::{Kept, MOST_BYTES};
use crate::answer::fast::marks::Marks;
use crate::answer::fast::scan::{Scan, scan};
use crate::answer::natural::Natural;
use crate::answer::output::Output;
use crate::answer::reader::cases::Cases;
use crate::answer::reader::drive::drive;
use crate::answer::reader::fault::Fault;
use crate::random::Random;
use std::cell::{Cell, RefCell};
use std::io::{self, ErrorKind, Read, Write};
use std::ops::RangeInclusive;

const FORMATS: [Format; 4] = [
    Format { counted: false, pairs: false },
    Format { counted: true, pairs: false },
    Format { counted: false, pairs: true },
    Format { counted: true, pairs: true },
];

/// Different for each size, and of every length that the fast path tells apart.
fn answer(size: u32) -> Natural {
    Natural::power(3, size % 150).times(size + 1)
}

fn both_paths(cases: &mut Cases, output: &RefCell<Output>) -> Result<(), Fault> {
    answer_all(cases, output, answer, MOST_BYTES)
}

fn plain_path(cases: &mut Cases, output: &RefCell<Output>) -> Result<(), Fault> {
    while let Some(case) = cases.read()? {
        writeln!(output.borrow_mut(), "{}", answer(case.size())).map_err(Fault::Write)?;
    }
    Ok(())
}

/// The answers, and the fault if there is one.
fn run_within(
    limits: RangeInclusive<u32>,
    source: impl Read,
    format: Format,
    work: impl FnOnce(&mut Cases, &RefCell<Output>) -> Result<(), Fault>,
) -> (String, Option<String>) {
    let mut printed = Vec::new();
    let outcome = drive(source, format, limits, Output::new(&mut printed), work);
    (String::from_utf8(printed).unwrap(), outcome.err().map(|fault| format!("{fault:?}")))
}

fn run(
    source: impl Read,
    format: Format,
    work: impl FnOnce(&mut Cases, &RefCell<Output>) -> Result<(), Fault>,
) -> (String, Option<String>) {
    run_within(0..=LIMIT, source, format, work)
}

/// Hands out at most `most` bytes a read, and is sometimes interrupted.
pub struct Cut<'a> {
    pub rest: Option<&'a [u8]>,
    pub most: usize,
    pub random: Random,
}

impl Read for Cut<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let rest = self.rest.as_mut().expect("a read after the end would hang a terminal");
        if self.random.below(9) == 0 {
            return Err(ErrorKind::Interrupted.into());
        }
        let count = Read::take(rest, 1 + self.random.below(self.most) as u64).read(buffer)?;
        self.rest = self.rest.filter(|_| count > 0);
        Ok(count)
    }
}

const ODDITIES: [&str; 32] = [
    "\"",
    ",",
    "，",
    ";",
    "\u{feff}",
    "\u{3000}",
    "７",
    "+",
    "0",
    "00",
    "1",
    "9",
    " 0 ",
    " 99 ",
    " 0000007 00000008 ",
    "1000000",
    ",123",
    "x",
    "/",
    ":",
    "\x1a",
    "\0",
    "\u{a0d}",
    "😀",
    "\u{200b}",
    "\nCopy\n",
    "\n```\n",
    "\nSample Input 2\n",
    "\nOutput\n5\n输入\n",
    "\nOutput\n",
    "\r",
    "\u{3131}\u{2020}",
];

/// Well-formed cases with up to three oddities put in anywhere, sometimes cut short.
fn saved_file(random: &mut Random, format: Format) -> Vec<u8> {
    let blanks = random.pick(&[&["\n"][..], &["\r\n"], &[" ", "\t", "\r", "\n", "\r\n", "\n\r "]]);
    // Few enough different sizes that most are kept, on both sides of each change of course.
    let least = random.pick(&[1, 1, 1, 1, 90, 9990, 16_380, 131_060, 9_999_970]);
    let spread = random.pick(&[9, 14, 31, 40, 64, 99, 160]);
    let mut text = random.pick(&["", "", "\u{feff}", "输入 #1：\n"]).to_string();
    for _ in 0..1 + random.below(3) {
        let count = random.below(2500);
        let mut numbers = if format.counted { vec![count] } else { vec![] };
        for _ in 0..count {
            let n = least + random.below(spread);
            numbers.push(n);
            numbers.extend(format.pairs.then(|| n - random.below(spread).min(n - 1)));
        }
        text.extend(numbers.iter().map(|number| number.to_string() + random.pick(blanks)));
    }
    for _ in 0..random.below(4) {
        let at = random.below(text.len() + 1);
        if text.is_char_boundary(at) {
            text.insert_str(at, random.pick(&ODDITIES));
        }
    }
    let units = [0xfeff].into_iter().chain(text.encode_utf16());
    let mut bytes: Vec<u8> = match random.below(10) {
        0 => units.flat_map(u16::to_le_bytes).collect(),
        1 => units.flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    if random.below(4) == 0 {
        bytes.truncate(random.below(bytes.len() + 1));
    }
    bytes
}

#[test]
fn the_fast_and_the_plain_path_agree() {
    let mut faults = 0;
    for seed in 0..1500 {
        let mut random = Random::new(seed);
        let format = random.pick(&FORMATS);
        let bytes = saved_file(&mut random, format);
        let least = random.pick(&[0, 0, 1]);
        let limits = least..=random.pick(&[60, 10_000, LIMIT, LIMIT, LIMIT, LIMIT]);
        let plain = run_within(limits.clone(), &bytes[..], format, plain_path);
        let room = random.pick(&[0, MOST_BYTES, MOST_BYTES, MOST_BYTES]);
        let both = run_within(limits, &bytes[..], format, |cases, output| {
            answer_all(cases, output, answer, room)
        });
        assert!(both == plain, "seed {seed}: {:?} against {:?}", both.1, plain.1);
        faults += usize::from(plain.1.is_some());
    }
    assert!((300..1200).contains(&faults), "the mix should hold good files and bad: {faults}");
}

#[test]
fn the_fast_path_takes_what_judges_send() {
    for format in FORMATS {
        for lines in ["1 1\n", "64 1\r\n", "35\t35 ", "10000 999\n", "9999999 1\r\n"] {
            let text =
                format!("{}\n{}", if format.counted { "9000" } else { "1 1" }, lines.repeat(2000));
            let (_, fault) = run(text.as_bytes(), format, |cases, output| {
                cases.read()?;
                let (mut marks, mut kept) = (Marks::NONE, Kept::new(answer, MOST_BYTES));
                let due = cases.left;
                let scanned = scan(cases, &mut marks, &mut kept, &mut output.borrow_mut());
                assert!(matches!(scanned, Ok(Scan::Answered)) && due - cases.left > 300);
                Ok(())
            });
            assert_eq!(fault, None);
        }
    }
}

#[test]
fn answers_are_kept_until_the_room_is_used_and_stay_right_after_that() {
    thread_local!(static COMPUTED: Cell<usize> = const { Cell::new(0) });
    fn long_answer(size: u32) -> Natural {
        COMPUTED.set(COMPUTED.get() + 1);
        Natural::power(10, 990).plus(size as i32)
    }
    const ROOM: usize = 4 << 20;
    // Small sizes index a table, and large ones a map.
    for (first, count) in [(0, 100), (0, 6000), (500_000, 100), (500_000, 6000)] {
        let sizes = || (first..first + count).cycle().take(2 * count);
        let text: String = sizes().map(|size| format!("{size}\n")).collect();
        COMPUTED.set(0);
        let (printed, fault) = run(text.as_bytes(), FORMATS[0], |cases, output| {
            answer_all(cases, output, long_answer, ROOM)
        });
        let wanted: String = sizes().map(|size| format!("1{size:0990}\n")).collect();
        assert!(printed == wanted && fault.is_none());
        // The very first answer is not kept.
        let kept = 2 * count - COMPUTED.get();
        let kept_bytes = kept * printed.len() / (2 * count);
        assert!(kept == count - 1 || (ROOM / 3..ROOM).contains(&kept_bytes), "{kept} of {count}");
    }
}

#[test]
fn any_cutting_of_the_bytes_gives_the_same_result() {
    for seed in 0..600 {
        let mut random = Random::new(seed);
        let format = random.pick(&FORMATS);
        let bytes = saved_file(&mut random, format);
        let most = random.pick(&[1, 3, 100, 3000]);
        let cut = Cut { rest: Some(&bytes), most, random };
        assert_eq!(
            run(cut, format, both_paths),
            run(&bytes[..], format, both_paths),
            "seed {seed}"
        );
    }
}

#[test]
fn random_bytes_end_in_answers_or_one_short_line() {
    for seed in 0..20_000 {
        let mut random = Random::new(seed);
        let mut bytes =
            random.pick(&[&b""[..], b"\xff\xfe", b"\xfe\xff", b"input", b"2 "]).to_vec();
        for _ in 0..random.below(60) {
            match random.below(8) {
                0 => bytes.push(random.below(256) as u8),
                1 => bytes.extend(random.pick(&ODDITIES).bytes()),
                _ => bytes.push(random.pick(b"0123 \n#,")),
            }
        }
        let format = random.pick(&FORMATS);
        let whole = run(&bytes[..], format, both_paths);
        assert!(whole.1.as_ref().is_none_or(|fault| fault.len() < 500), "seed {seed}");
        assert_eq!(
            run(Cut { rest: Some(&bytes), most: 1, random }, format, both_paths),
            whole,
            "seed {seed}"
        );
    }
}

#[test]
fn a_failed_read_keeps_the_earlier_answers() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::TimedOut.into())
        }
    }
    let (output, fault) = run(b"1 2 3".chain(Broken), FORMATS[0], both_paths);
    assert_eq!((output.as_str(), fault.as_deref()), ("6\n27\n", Some("Read(Kind(TimedOut))")));
}
