//! The fast path: numbers of one or two digits between ASCII blanks, as judges send them.
//!
//! A byte loop spends its time mispredicting where numbers end. Here one vectorised pass
//! checks a stretch and marks those ends, and a bitmask walks from mark to mark, copying
//! ready text. A stretch with anything unusual or wrong is left whole to the plain path.

use crate::natural::Natural;
use crate::output::Output;
use crate::plain::shortcut::{Scanned, Unread};
use std::io;

const STRETCH: usize = 2048;
const BLOCK: usize = 64;
const WIDEST: usize = 32;
/// A number takes two bytes or more, so this holds a stretch's answers.
const MOST_TEXT: usize = STRETCH / 2 * WIDEST;
/// Room for them, and for the overrun of the last copy.
const ROOM: usize = MOST_TEXT + WIDEST;
/// The most whole vectors of 32 bytes whose count fits a `u8`.
const COUNTED_AT_ONCE: usize = u8::MAX as usize / 32 * 32;
/// Marks a byte that does not end a number.
const NONE: u8 = 0xff;

#[repr(align(32))]
pub struct FastPath {
    /// Short answers as text. Their lengths never fall, until they are 0 for "not kept".
    lines: [[u8; 32]; 256],
    lengths: [u8; 256],
    marks: [u8; STRETCH],
}

impl FastPath {
    pub fn new(answer: fn(u32) -> Natural) -> Self {
        let mut fast = FastPath { lines: [[0; 32]; 256], lengths: [0; 256], marks: [0; STRETCH] };
        let lines = (0..100).map(|size| format!("{}\n", answer(size)));
        for (size, line) in lines.take_while(|line| line.len() <= 32).enumerate() {
            fast.lines[size][..line.len()].copy_from_slice(line.as_bytes());
            fast.lengths[size] = line.len() as u8;
        }
        fast
    }

    pub fn line(&self, size: u32) -> &[u8] {
        let size = size.min(255) as usize;
        &self.lines[size][..self.lengths[size].into()]
    }

    /// Answers the next stretch, if it can.
    pub fn answer(&mut self, unread: Unread, output: &mut Output) -> io::Result<Option<Scanned>> {
        let Unread { bytes, pairs, cases_due, limits } = unread;
        let per_case = 1 + usize::from(pairs);
        // A number takes two bytes or more, so this cannot reach the next block's T.
        let due = cases_due.min(STRETCH as u64) as usize * per_case * 2;
        let length = STRETCH.min(due).min(bytes.len().saturating_sub(2)) / BLOCK * BLOCK;
        let largest = mark_ends(bytes, &mut self.marks[..length]);
        let least = *limits.start().min(&NONE.into()) as u8;
        if u32::from(largest) > *limits.end()
            || (least > 0 && self.marks[..length].iter().any(|&n| n < least))
        {
            return Ok(None);
        }
        // Copying a fixed width beats copying the exact length.
        let copy = match (self.lengths[usize::from(largest)], pairs) {
            (0, _) => return Ok(None),
            (1..=8, false) => Self::copy::<8, false>,
            (9..=20, false) => Self::copy::<20, false>,
            (_, false) => Self::copy::<32, false>,
            (1..=20, true) => Self::copy::<20, true>,
            (_, true) => Self::copy::<32, true>,
        };
        let marks = &self.marks[..length];
        let found = count(marks, marks, |mark, _| mark != NONE);
        let taken = match (0..length).rev().filter(|&at| marks[at] != NONE).nth(found % per_case) {
            Some(at) => at + 2,
            None => return Ok(None),
        };
        let ends_line = |a, b| (a == b'\n') | ((a == b'\r') & (b != b'\n'));
        let line_ends = count(bytes, &bytes[1..taken], ends_line);
        let mut written = 0;
        output.put(ROOM, |room| {
            written = copy(self, marks, room);
            written
        })?;
        Ok((written > 0).then_some(Scanned { bytes: taken, line_ends, cases: found / per_case }))
    }

    /// Copies out the answers and returns their length, or 0 if a `k` is out of range.
    fn copy<const WIDTH: usize, const PAIRS: bool>(&self, marks: &[u8], room: &mut [u8]) -> usize {
        let mut masks = [0; STRETCH / 8];
        for (mask, eight) in masks.iter_mut().zip(marks.chunks_exact(8)) {
            // Only `NONE` has its top bit set. The product gathers a word's eight top bits.
            let tops = !word(eight) & 0x8080_8080_8080_8080;
            *mask = (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8;
        }
        let (room, mut used, mut n) = (&mut room[..ROOM], 0, NONE);
        for (block, mask) in marks.chunks_exact(BLOCK).zip(masks.chunks_exact(8)) {
            let mut ends = word(mask);
            while ends != 0 {
                let mut size = block[ends.trailing_zeros() as usize];
                ends &= ends - 1;
                if PAIRS {
                    if n == NONE {
                        n = size;
                        continue;
                    }
                    if size.wrapping_sub(1) >= n {
                        return 0;
                    }
                    (size, n) = (n - size, NONE);
                }
                let line = &self.lines[usize::from(size)][..WIDTH];
                // The `%` changes nothing, but spares a bounds check.
                room[used % MOST_TEXT..][..WIDTH].copy_from_slice(line);
                used += usize::from(self.lengths[usize::from(size)]);
            }
        }
        used
    }
}

/// Sets `marks[i]` to the number that ends at `bytes[i + 1]`.
/// Returns the largest, or `NONE` if there is none or the bytes are unusual.
fn mark_ends(bytes: &[u8], marks: &mut [u8]) -> u8 {
    let is_blank = |byte: u8| (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t');
    // Among usual bytes, one comparison tells a digit.
    let digit = |byte: u8| byte as i8 >= b'0' as i8;
    let mut usual = bytes.iter().take(2).all(|&byte| is_blank(byte) || byte.is_ascii_digit());
    let mut above = 0;
    for (mark, three) in marks.iter_mut().zip(bytes.windows(3)) {
        let (tens, ones, next) = (three[0], three[1], three[2]);
        usual &= is_blank(next) | (next.is_ascii_digit() & !(digit(tens) & digit(ones)));
        let value = tens.saturating_sub(b'0').wrapping_mul(10).wrapping_add(ones & 15);
        *mark = if digit(ones) & !digit(next) { value } else { NONE };
        above = mark.wrapping_add(1).max(above);
    }
    if usual { above.wrapping_sub(1) } else { NONE }
}

fn word(eight: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(eight);
    u64::from_le_bytes(word)
}

/// How many places pass `test`. Summing in `u8` keeps the vectors full.
fn count(a: &[u8], b: &[u8], test: impl Fn(u8, u8) -> bool) -> usize {
    let part =
        |(a, b): (&[u8], &[u8])| a.iter().zip(b).map(|(&a, &b)| u8::from(test(a, b))).sum::<u8>();
    a.chunks(COUNTED_AT_ONCE).zip(b.chunks(COUNTED_AT_ONCE)).map(part).map(usize::from).sum()
}
