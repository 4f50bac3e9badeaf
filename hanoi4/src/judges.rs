//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu2077", "HDU 2077", 1..=20)
    .at(Site::HDU)
    .hinting(HDU2077)
    .solved_by(include_str!("../solutions/hdu2077.c"), include_str!("../solutions/hdu2077.rs"))];

const HDU2077: &[(Hint, &str, &str)] = &[
    (TrapAt(1, 1), "The first number is T, not a case.", "第一个数是数据组数 T。"),
    (
        TrapAt(2, 3),
        "The largest disk may lie on top, so the answer is 3^(n-1) + 1, not HDU 2064's.",
        "最大的盘子可以放在最上面，所以答案是 3^(n-1) + 1，与 HDU 2064 不同。",
    ),
];
