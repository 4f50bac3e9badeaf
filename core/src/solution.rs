//! The moves behind an answer, and their numbered list.

use crate::output::Output;
use crate::page::Scene;
use std::io::{self, Write};

/// The most disks or rings whose moves can be numbered in a `u128`.
pub const MOST_PIECES: u32 = 128;

/// A shortest solution of one case.
///
/// ```
/// use puzzle_core::{MoveList, Scene, Solution};
///
/// struct OneMove;
///
/// impl Solution for OneMove {
///     fn list(self: Box<Self>, list: &mut MoveList) -> std::io::Result<()> {
///         list.push(b"disk 1 A -> C")
///     }
///
///     fn scene(self: Box<Self>) -> Result<Scene, String> {
///         Ok(Scene { style: "", script: "startPlayer(myScene);", data: "[1]".to_string() })
///     }
/// }
///
/// assert_eq!(Box::new(OneMove).scene().unwrap().data, "[1]");
/// ```
pub trait Solution {
    /// Lists the moves, for `--moves`.
    fn list(self: Box<Self>, list: &mut MoveList) -> io::Result<()>;

    /// Describes the puzzle and its moves for `--html`, or says why it cannot.
    fn scene(self: Box<Self>) -> Result<Scene, String>;
}

/// Room for `no.`, the 39 digits of a `u128` and `: `.
const LABEL: usize = 48;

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
        let mut line = [0; LABEL + MOST_PIECES as usize];
        while !ends.is_empty() {
            // Until the number's last digit has been 9, the lines differ only there and at the end.
            let last_digit = self.length - "0: ".len();
            let digits = self.label[last_digit]..b'9' + 1;
            let (batch, later) = ends.split_at(ends.len().min(digits.len()));
            let shared = self.length + start.len();
            line[..LABEL].copy_from_slice(&self.label);
            line[self.length..shared].copy_from_slice(start);
            let width = shared + END + 1;
            self.output.put(batch.len() * width, |room| {
                for ((room, end), digit) in room.chunks_exact_mut(width).zip(batch).zip(digits) {
                    room[..shared].copy_from_slice(&line[..shared]);
                    room[last_digit] = digit;
                    room[shared..][..END].copy_from_slice(end);
                    room[shared + END] = b'\n';
                }
                room.len()
            })?;
            self.label[last_digit] += batch.len() as u8 - 1;
            self.count_up();
            ends = later;
        }
        Ok(())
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
