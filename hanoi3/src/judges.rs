//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Natural, Site, WrongFormula};

pub const ALL: &[Judge] = &[Judge::new("hdu2064", "HDU 2064", 1..=35)
    .at(Site::HDU)
    .hinting(HDU2064)
    .mistaken_for(&[CLASSIC_TOWER])
    .solved_by(include_str!("../solutions/hdu2064.c"), include_str!("../solutions/hdu2064.rs"))];

const HDU2064: &[(Hint, &str, &str)] = &[(
    WidthTrap(20, 35),
    "An int overflows at n = 20, and pow() drops digits from n = 34 on.",
    "int 在 n = 20 时溢出，pow() 从 n = 34 起丢失精度。",
)];

const CLASSIC_TOWER: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(2, n).plus(-1),
    en: "A disk may only move to a neighbouring peg, so F(n) = 3F(n-1) + 2.",
    zh: "盘子只能移到相邻的柱子，所以 F(n) = 3F(n-1) + 2。",
};
