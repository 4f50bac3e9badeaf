//! The numbered lines of `--moves`.

use crate::answer::output::Output;
use std::io::{self, Write};

/// The most disks or rings whose moves can be numbered in a `u128`.
pub const MOST_PIECES: u32 = 128;

/// Room for `no.`, the 39 digits of a `u128` and `: `.
const LABEL: usize = 48;

const TWO_DIGITS: [[u8; 2]; 100] = {
    let mut table = [[0; 2]; 100];
    let mut value = 0;
    while value < 100 {
        table[value as usize] = [b'0' + value / 10, b'0' + value % 10];
        value += 1;
    }
    table
};

/// Writes `no.K: TEXT` lines. K is counted up as text, which is far cheaper than formatting it.
pub struct MoveList<'a, 'b> {
    output: &'a mut Output<'b>,
    label: [u8; LABEL],
    length: usize,
}

impl<'a, 'b> MoveList<'a, 'b> {
    pub(crate) fn new(output: &'a mut Output<'b>) -> Self {
        let mut list = MoveList { output, label: [0; LABEL], length: 0 };
        list.jump_to(1);
        list
    }

    /// Sets the number of the next line.
    pub(crate) fn jump_to(&mut self, number: u128) {
        let mut rest = &mut self.label[..];
        write!(rest, "no.{number}: ").expect("the label has room for any u128");
        self.length = LABEL - rest.len();
    }

    /// Writes the next line. `text` is short, and has no line end.
    #[inline]
    pub fn push(&mut self, text: &[u8]) -> io::Result<()> {
        let end = self.length + text.len();
        self.output.put(LABEL + text.len(), |room| {
            room[..LABEL].copy_from_slice(&self.label);
            room[self.length..end].copy_from_slice(text);
            room[end] = b'\n';
            end + 1
        })?;
        self.count_up();
        Ok(())
    }

    /// Writes one line for each of `ends`, each after the same `start`. This is several times
    /// faster than a `push` for each. `start` has at most [`MOST_PIECES`] bytes.
    pub fn push_each<const END: usize>(
        &mut self,
        start: &[u8],
        mut ends: &[[u8; END]],
    ) -> io::Result<()> {
        while let Some(end) = ends.first() {
            // Copying a fixed width beats copying the exact length.
            let written = match self.length + start.len() {
                _ if self.length < "no.10: ".len() => self.push(&[start, end].concat()).map(|()| 1),
                ..=LABEL => self.push_batch::<LABEL, END>(start, ends),
                _ => self.push_batch::<{ LABEL + MOST_PIECES as usize }, END>(start, ends),
            };
            ends = &ends[written?..];
        }
        Ok(())
    }

    /// Writes lines until the number ends in 99. Up to there, they differ only in its last two
    /// digits and in their ends. Returns how many.
    fn push_batch<const WIDTH: usize, const END: usize>(
        &mut self,
        start: &[u8],
        ends: &[[u8; END]],
    ) -> io::Result<usize> {
        let tens = self.length - "00: ".len();
        let first = usize::from((self.label[tens] - b'0') * 10 + (self.label[tens + 1] - b'0'));
        let count = ends.len().min(TWO_DIGITS.len() - first);
        let shared = self.length + start.len();
        let mut line = [0; WIDTH];
        line[..LABEL].copy_from_slice(&self.label);
        line[self.length..shared].copy_from_slice(start);
        self.output.put(count * (shared + END + 1) + WIDTH, |room| {
            let mut used = 0;
            for (end, digits) in ends.iter().zip(&TWO_DIGITS[first..]) {
                let room = &mut room[used..][..WIDTH + END + 1];
                room[..WIDTH].copy_from_slice(&line);
                room[tens..][..2].copy_from_slice(digits);
                room[shared..][..END].copy_from_slice(end);
                room[shared + END] = b'\n';
                used += shared + END + 1;
            }
            used
        })?;
        self.label[tens..][..2].copy_from_slice(&TWO_DIGITS[first + count - 1]);
        self.count_up();
        Ok(count)
    }

    #[inline]
    fn count_up(&mut self) {
        let digits = &mut self.label["no.".len()..self.length - ": ".len()];
        for digit in digits.iter_mut().rev() {
            if *digit < b'9' {
                *digit += 1;
                return;
            }
            *digit = b'0';
        }
        let all_nines = digits.len() as u32;
        self.jump_to(10u128.pow(all_nines));
    }
}
