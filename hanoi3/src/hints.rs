//! What `--check` says of this problem alone, in English and in Chinese.

use puzzle_core::Hint::{self, *};

pub const HDU2064: &[(Hint, &str, &str)] = &[
    (
        TrapAt(1, 3),
        "A disk may only move to a neighbouring peg, so F(n) = 3F(n-1) + 2.",
        "盘子只能移到相邻的柱子，所以 F(n) = 3F(n-1) + 2。",
    ),
    (
        WidthTrap(20, 35),
        "An int overflows at n = 20, and pow() drops digits from n = 34 on.",
        "int 在 n = 20 时溢出，pow() 从 n = 34 起丢失精度。",
    ),
];
