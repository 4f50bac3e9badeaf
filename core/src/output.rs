//! An output buffer that can be written in place.

use std::io::{self, Write};

pub const CAPACITY: usize = 1 << 17;

pub struct Output<'a> {
    sink: &'a mut dyn Write,
    buffer: Vec<u8>,
    used: usize,
}

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        let buffer = vec![0; CAPACITY];
        Output { sink, buffer, used: 0 }
    }

    /// Lends `room <= CAPACITY` bytes to `fill`, which returns how many of them to keep.
    #[inline]
    pub fn put(&mut self, room: usize, fill: impl FnOnce(&mut [u8]) -> usize) -> io::Result<()> {
        if self.used + room > CAPACITY {
            self.flush()?;
        }
        self.used += fill(&mut self.buffer[self.used..][..room]);
        Ok(())
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = bytes.len().min(CAPACITY);
        self.put(count, |room| {
            room.copy_from_slice(&bytes[..count]);
            count
        })?;
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used])?;
        self.sink.flush()
    }
}
