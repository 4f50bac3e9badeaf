//! What `--check` says of this problem alone, in English and in Chinese.

use puzzle_core::Hint::{self, *};

pub const HDU1995: &[(Hint, &str, &str)] = &[
    (
        TrapAt(1, 3),
        "T comes first, and disk 1 is the smallest, so the answer is 2^(n-k).",
        "第一个数是 T；1 号盘最小，所以答案是 2^(n-k)。",
    ),
    (
        WidthTrap(32, 33),
        "1 << (n - k) is an int, and overflows at n - k = 31.",
        "1 << (n - k) 是 int，在 n - k = 31 时溢出。",
    ),
];
