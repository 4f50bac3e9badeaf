//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Hints, Judge, Natural, Phrase, Site, Variant, WrongFormula};

pub const ALL: &[Judge] = &[HDU2064];

const HDU2064: Judge = Judge {
    id: "hdu2064",
    name: "HDU 2064",
    site: Site::HDU,
    limits: 1..=35,
    variant: Variant::PLAIN,
    hints: HDU2064_HINTS,
    c: include_str!("../solutions/hdu2064.c"),
    rust: include_str!("../solutions/hdu2064.rs"),
};

const HDU2064_HINTS: Hints = Hints { wrong_formulas: &[CLASSIC_TOWER], ..Hints::NONE };

const CLASSIC_TOWER: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(2, n).plus(-1),
    text: Phrase {
        en: "A disk may only move to a neighbouring peg, so F(n) = 3F(n-1) + 2.",
        zh: "盘子只能移到相邻的柱子，所以 F(n) = 3F(n-1) + 2。",
    },
};
