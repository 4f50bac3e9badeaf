//! The step report: `drop[i]` moves take off i + 1 rings.

use crate::answer;
use std::io::{self, Write};

pub fn write(n: u32, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "步数: {}", answer(n))?;
    (0..n).try_for_each(|i| writeln!(out, "drop[{i}] = {}", answer(i + 1)))
}
