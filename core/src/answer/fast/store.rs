//! Lines of text by size, in a bounded number of bytes.

use std::collections::HashMap;
use std::fmt::{self, Debug, Display, Write};

/// Sizes below this index a table, and the others a map.
const NEAR: usize = 1 << 17;
/// The most that an entry adds to the map, which holds two tables while it grows.
const MAP_ENTRY: usize = 48;

/// Holds the answers of any judge's input.
const FIRST_TEXT: usize = 1 << 19;

/// Where a line starts and ends in the text. Zeros stand for none.
type Span = [u32; 2];

pub struct Store {
    text: Text,
    near: Box<[Span; NEAR]>,
    far: HashMap<u32, Span>,
}

impl Store {
    pub fn new(most_bytes: usize) -> Self {
        let room = most_bytes.saturating_sub(NEAR * size_of::<Span>());
        let text = Text { bytes: Vec::with_capacity(FIRST_TEXT), room };
        Store { text, near: zeroed(), far: HashMap::new() }
    }

    #[inline(always)]
    pub fn get(&self, size: u32) -> Option<&[u8]> {
        let &[start, end] = self.near.get(size as usize).or_else(|| self.far.get(&size))?;
        (end > 0).then(|| &self.text.bytes[start as usize..end as usize])
    }

    /// Adds `value` as a line, and returns that, if there is room.
    pub fn insert(&mut self, size: u32, value: &impl Display) -> Option<&[u8]> {
        let start = self.text.bytes.len();
        if writeln!(self.text, "{value}").is_err() {
            // Once full, stay full, or every further value would be put into digits twice.
            self.text.room = 0;
            return None;
        }
        let span = [start as u32, self.text.bytes.len() as u32];
        if let Some(entry) = self.near.get_mut(size as usize) {
            *entry = span;
        } else {
            self.far.insert(size, span);
            self.text.room = self.text.room.saturating_sub(MAP_ENTRY);
        }
        Some(&self.text.bytes[start..])
    }
}

/// Refuses to grow by more than `room` bytes.
struct Text {
    bytes: Vec<u8>,
    room: usize,
}

impl Write for Text {
    fn write_str(&mut self, part: &str) -> fmt::Result {
        self.room = self.room.checked_sub(part.len()).ok_or(fmt::Error)?;
        // It grows only once, while it is small, since growing needs two copies at a time.
        if self.bytes.capacity() - self.bytes.len() < part.len() {
            self.bytes.try_reserve_exact(self.room + part.len()).map_err(|_| fmt::Error)?;
        }
        self.bytes.extend(part.as_bytes());
        Ok(())
    }
}

/// Unlike `Box::new`, this leaves the clearing to the system, a page at a time on first use.
pub fn zeroed<T: Clone + Debug + Default, const LENGTH: usize>() -> Box<[T; LENGTH]> {
    vec![T::default(); LENGTH].try_into().expect("the lengths are equal")
}
