//! Eight ASCII digits and blanks at once, as the bytes of a `u64`.

pub const WORD: usize = size_of::<u64>();
const EACH_BYTE: u64 = u64::MAX / 0xff;
/// Digits have this bit, and blanks do not.
const DIGIT_BITS: u64 = 0x10 * EACH_BYTE;

pub fn word(bytes: &[u8]) -> u64 {
    u64::from_le_bytes(*bytes.first_chunk().expect("there are eight bytes"))
}

/// A bit for each digit. The product gathers one bit of each byte in its top byte.
pub fn digit_bits(word: u64) -> u8 {
    ((word & DIGIT_BITS).wrapping_mul(0x0010_2040_8102_0408) >> 56) as u8
}

/// The number that ends the word, or `u32::MAX` if it may start before the word.
pub fn last_number(word: u64) -> u32 {
    let blanks = !word & DIGIT_BITS;
    if blanks == 0 {
        return u32::MAX;
    }
    // Counting from the low end is several times faster on some processors.
    let after_last_blank = blanks.swap_bytes().trailing_zeros();
    let digits = word & (0x0f * EACH_BYTE) & !(u64::MAX >> after_last_blank);
    // Each step joins neighbours: digits to twos, twos to fours, and fours to eight.
    let twos = (digits.wrapping_mul(1 + (10 << 8)) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(1 + (100 << 16)) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(1 + (10_000 << 32)) >> 32) as u32
}
