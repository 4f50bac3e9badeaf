//! Finds and reads the numbers in a stretch of ASCII digits and blanks.
//!
//! A byte loop spends its time mispredicting where numbers end. Here one pass with no branches,
//! which becomes vector code, checks the stretch, and bitmasks then lead from end to end.
//! Place `i` of a stretch stands for its byte `i + 1`, so that each has a byte on both sides.

use super::word::{WORD, digit_bits, last_number, word};
use std::iter::from_fn;

/// The most whole blocks of which a lane can count its share in a `u8`.
pub const STRETCH: usize = u8::MAX as usize * LANES / BLOCK * BLOCK;
/// A number takes two bytes or more.
pub const MOST_NUMBERS: usize = STRETCH / 2;
/// A stretch is a whole number of blocks.
pub const BLOCK: usize = u64::BITS as usize;
/// The bytes in a vector.
const LANES: usize = 16;

pub enum Numerals {
    TwoDigits,
    Longer,
    /// The stretch holds something other than digits and blanks.
    Unusual,
}

#[derive(Clone, Copy)]
struct Block {
    /// A bit for each place that ends a number.
    ends: u64,
    /// At each such place, the value of the last two digits.
    last_digits: [u8; BLOCK],
}

const EMPTY: Block = Block { ends: 0, last_digits: [0; BLOCK] };

pub struct Marks {
    blocks: Vec<Block>,
    /// How many numbers end in the stretch.
    pub count: usize,
    line_ends: usize,
}

impl Marks {
    pub const NONE: Marks = Marks { blocks: Vec::new(), count: 0, line_ends: 0 };

    /// `bytes` is whole blocks and two more, and comes right after a number.
    pub fn mark(&mut self, bytes: &[u8]) -> Numerals {
        self.blocks.resize(bytes.len() / BLOCK, EMPTY);
        if !self.check_and_read(bytes) {
            return Numerals::Unusual;
        }
        let mut digits = [0; STRETCH / WORD];
        for (bits, bytes) in digits.iter_mut().zip(bytes[2..].chunks_exact(WORD)) {
            *bits = digit_bits(word(bytes));
        }
        // Bit i of `next` is for the byte after place i. The earlier block's bits shift in.
        let mut earlier = u64::from(bytes[1].is_ascii_digit()) << 63;
        let mut three_digits = 0;
        self.count = 0;
        for (block, next) in self.blocks.iter_mut().zip(digits.chunks_exact(WORD).map(word)) {
            let ones = (next << 1) | (earlier >> 63);
            let tens = (next << 2) | (earlier >> 62);
            three_digits |= tens & ones & next;
            block.ends = ones & !next;
            self.count += block.ends.count_ones() as usize;
            earlier = next;
        }
        if three_digits == 0 { Numerals::TwoDigits } else { Numerals::Longer }
    }

    /// Fills in the last digits and the line ends, and returns whether all bytes are usual.
    #[inline(never)]
    fn check_and_read(&mut self, bytes: &[u8]) -> bool {
        // Vectors cannot multiply bytes, and plain sums would be turned back into a product.
        let twice = |byte: u8| byte.saturating_add(byte);
        let mut unusual = [0; LANES];
        let mut line_ends = [0u8; LANES];
        for (at, block) in self.blocks.iter_mut().enumerate() {
            let bytes = &bytes[at * BLOCK..][..BLOCK + 2];
            for start in (0..BLOCK).step_by(LANES) {
                for lane in 0..LANES {
                    let place = start + lane;
                    let (tens, ones, next) = (bytes[place], bytes[place + 1], bytes[place + 2]);
                    unusual[lane] |= u8::from(!is_usual(next)).wrapping_neg();
                    line_ends[lane] += u8::from(ends_line(ones, next));
                    let two_tens = twice(tens.saturating_sub(b'0'));
                    let ten_tens = twice(twice(two_tens)).wrapping_add(two_tens);
                    block.last_digits[place] = ten_tens.wrapping_add(ones & 0x0f);
                }
            }
        }
        let in_first_two = [ends_line(b'0', bytes[0]), ends_line(bytes[0], bytes[1])].map(u8::from);
        self.line_ends = line_ends.into_iter().chain(in_first_two).map(usize::from).sum();
        unusual == [0; LANES] && is_usual(bytes[0]) && is_usual(bytes[1])
    }

    /// The numbers, where none has over two digits.
    pub fn short_numbers(&self) -> impl Iterator<Item = u32> + Clone {
        let (mut later, mut block, mut ends) = (self.blocks.iter(), &EMPTY, 0);
        from_fn(move || {
            while ends == 0 {
                block = later.next()?;
                ends = block.ends;
            }
            Some(block.last_digits[take_lowest(&mut ends)].into())
        })
    }

    /// The numbers in the marked `bytes`. One of over seven digits reads as `u32::MAX`.
    pub fn long_numbers<'a>(
        &self,
        bytes: &[u8],
        numbers: &'a mut [u32; MOST_NUMBERS],
    ) -> &'a [u32] {
        // Shifted so that the word at a place ends with that place's byte.
        let mut shifted = [b' '; STRETCH + WORD];
        shifted[WORD - 1..][..bytes.len() - 1].copy_from_slice(&bytes[1..]);
        let mut count = 0;
        for (at, block) in self.blocks.iter().enumerate() {
            let bytes = &shifted[at * BLOCK..][..BLOCK + WORD];
            let mut ends = block.ends;
            while ends != 0 {
                numbers[count] = last_number(word(&bytes[take_lowest(&mut ends)..]));
                count += 1;
            }
        }
        &numbers[..count]
    }

    /// How many of the marked `bytes` the first `numbers` numbers take, and the line ends in those.
    pub fn up_to(&self, numbers: usize, bytes: &[u8]) -> Option<(usize, usize)> {
        let is_end = |place: &usize| (self.blocks[place / BLOCK].ends >> (place % BLOCK)) & 1 == 1;
        let last = (0..self.blocks.len() * BLOCK).rev().filter(is_end).nth(self.count - numbers)?;
        let later = bytes[last + 1..].windows(2).filter(|two| ends_line(two[0], two[1]));
        Some((last + 2, self.line_ends - later.count()))
    }
}

fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros() as usize;
    *bits &= *bits - 1;
    lowest
}

// These two use `&` and `|`, which keep out the branches of `&&` and `||`.

fn is_usual(byte: u8) -> bool {
    (byte == b' ') | (byte == b'\n') | (byte == b'\r') | (byte == b'\t') | byte.is_ascii_digit()
}

/// Whether `next` ends a line. A CRLF counts at its CR.
fn ends_line(byte: u8, next: u8) -> bool {
    (next == b'\r') | ((next == b'\n') & (byte != b'\r'))
}
