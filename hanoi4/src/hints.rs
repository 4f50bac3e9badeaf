//! What `--check` says of this problem alone, in English and in Chinese.

use puzzle_core::Hint::{self, *};

pub const HDU2077: &[(Hint, &str, &str)] = &[
    (TrapAt(1, 1), "The first number is T, not a case.", "第一个数是数据组数 T。"),
    (
        TrapAt(2, 3),
        "The largest disk may lie on top, so the answer is 3^(n-1) + 1, not HDU 2064's.",
        "最大的盘子可以放在最上面，所以答案是 3^(n-1) + 1，与 HDU 2064 不同。",
    ),
];
