//! Answers as text, each computed once for as long as there is room.

use super::marks::MOST_NUMBERS;
use super::store::{Store, zeroed};
use crate::answer::case::Answer;
use crate::answer::output::Output;
use std::io::{self, Write};
use std::mem;

/// For all the text and its indexes.
pub const MOST_BYTES: usize = 16 << 20;
/// A size below this has a slot, which gets a copy of its line if that is short.
const SLOTS: usize = 1 << 14;
const SLOT: usize = 64;
/// Added to a full slot's length, so that one sum tells both the bytes and the lines found.
const FULL: u32 = (MOST_NUMBERS * SLOT).next_power_of_two() as u32;

pub struct Kept {
    answer: Answer,
    store: Store,
    slots: Box<[u8; SLOTS * SLOT]>,
    /// 0 for an empty slot.
    lengths: Box<[u32; SLOTS]>,
    longest_in_slot: usize,
    /// If so, the next sizes will hardly all be in slots, and that is not tried.
    went_past_slots: bool,
}

impl Kept {
    pub fn new(answer: Answer, most_bytes: usize) -> Self {
        Kept {
            answer,
            store: Store::new(most_bytes.saturating_sub(SLOTS * (SLOT + size_of::<u32>()))),
            slots: zeroed(),
            lengths: zeroed(),
            longest_in_slot: 0,
            went_past_slots: false,
        }
    }

    /// Answers the `count <= MOST_NUMBERS` sizes up to the first illegal one, and returns how many.
    /// A size in a slot is not checked again, so `is_legal` must never change.
    pub fn write_all(
        &mut self,
        sizes: impl Iterator<Item = u32> + Clone,
        count: usize,
        is_legal: impl Fn(u32) -> bool,
        output: &mut Output,
    ) -> io::Result<usize> {
        // Copying a fixed width beats copying the exact length.
        let is_copied = match self.longest_in_slot {
            _ if mem::take(&mut self.went_past_slots) => false,
            ..=8 => self.copy::<8>(sizes.clone(), count, output)?,
            9..=20 => self.copy::<20>(sizes.clone(), count, output)?,
            21..=48 => self.copy::<48>(sizes.clone(), count, output)?,
            _ => self.copy::<SLOT>(sizes.clone(), count, output)?,
        };
        if is_copied {
            return Ok(count);
        }
        let mut legal = sizes.take_while(|&size| is_legal(size));
        legal.try_fold(0, |done, size| self.write(size, output).map(|()| done + 1))
    }

    #[inline(always)]
    pub fn write(&mut self, size: u32, output: &mut Output) -> io::Result<()> {
        if let Some(&length @ FULL..) = self.lengths.get(size as usize) {
            return output.put(SLOT, |room| {
                room.copy_from_slice(&self.slots[size as usize * SLOT..][..SLOT]);
                (length - FULL) as usize
            });
        }
        let Some(line) = self.store.get(size) else { return self.compute(size, output) };
        self.went_past_slots = true;
        output.write_all(line)
    }

    #[cold]
    fn compute(&mut self, size: u32, output: &mut Output) -> io::Result<()> {
        let answer = (self.answer)(size);
        let Some(line) = self.store.insert(size, &answer) else {
            return writeln!(output, "{answer}");
        };
        if let Some(slot) =
            self.slots.chunks_exact_mut(SLOT).nth(size as usize).filter(|_| line.len() <= SLOT)
        {
            slot[..line.len()].copy_from_slice(line);
            self.lengths[size as usize] = FULL + line.len() as u32;
            self.longest_in_slot = self.longest_in_slot.max(line.len());
        }
        output.write_all(line)
    }

    /// Copies all the lines from their slots, or none if one is in no slot. Returns which.
    #[inline(never)]
    fn copy<const WIDTH: usize>(
        &self,
        sizes: impl Iterator<Item = u32>,
        count: usize,
        output: &mut Output,
    ) -> io::Result<bool> {
        let (slots, lengths) = (&*self.slots, &*self.lengths);
        let mut is_whole = false;
        // With a power of two, the `%` below is cheaper than a bounds check.
        let most_text = (MOST_NUMBERS * WIDTH).next_power_of_two();
        output.put(most_text + WIDTH, |room| {
            let mut sum = 0;
            for size in sizes {
                let Some(&length) = lengths.get(size as usize) else { break };
                room[sum as usize % most_text..][..WIDTH]
                    .copy_from_slice(&slots[size as usize * SLOT..][..WIDTH]);
                sum += length;
            }
            is_whole = (sum / FULL) as usize == count;
            if is_whole { (sum % FULL) as usize } else { 0 }
        })?;
        Ok(is_whole)
    }
}
