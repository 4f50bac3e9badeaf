//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu1995", "HDU 1995", 1..=60)
    .at(Site::HDU)
    .hinting(HDU1995)
    .solved_by(include_str!("../solutions/hdu1995.c"), include_str!("../solutions/hdu1995.rs"))];

const HDU1995: &[(Hint, &str, &str)] = &[(
    WidthTrap(32, 33),
    "1 << (n - k) is an int, and overflows at n - k = 31.",
    "1 << (n - k) 是 int，在 n - k = 31 时溢出。",
)];
