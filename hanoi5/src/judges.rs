//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Natural, Site, WrongFormula};

pub const ALL: &[Judge] = &[Judge::new("hdu1995", "HDU 1995", 1..=60)
    .at(Site::HDU)
    .hinting(HDU1995)
    .mistaken_for(&[LARGEST_FIRST])
    .solved_by(include_str!("../solutions/hdu1995.c"), include_str!("../solutions/hdu1995.rs"))];

const HDU1995: &[(Hint, &str, &str)] = &[(
    WidthTrap(32, 33),
    "1 << (n - k) is an int, and overflows at n - k = 31.",
    "1 << (n - k) 是 int，在 n - k = 31 时溢出。",
)];

const LARGEST_FIRST: WrongFormula = WrongFormula {
    answer: |_, k, _| Natural::power(2, k - 1),
    en: "T comes first, and disk 1 is the smallest, so the answer is 2^(n-k).",
    zh: "第一个数是 T；1 号盘最小，所以答案是 2^(n-k)。",
};
