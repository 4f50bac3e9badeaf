//! An output buffer that can be written in place.

use std::io::{self, Write};

const CAPACITY: usize = 160 << 10;
/// From this length on, a write of its own is cheaper than a copy.
const UNBUFFERED: usize = 1 << 14;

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
    #[inline(always)]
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
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() >= UNBUFFERED {
            self.flush()?;
            return self.sink.write_all(bytes);
        }
        self.put(bytes.len(), |room| {
            room.copy_from_slice(bytes);
            bytes.len()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        let used = std::mem::take(&mut self.used);
        self.sink.write_all(&self.buffer[..used])?;
        self.sink.flush()
    }
}
