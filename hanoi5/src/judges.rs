//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Hints, Judge, Natural, Phrase, Site, Variant, WrongFormula};

pub const ALL: &[Judge] = &[HDU1995];

const HDU1995: Judge = Judge {
    id: "hdu1995",
    name: "HDU 1995",
    site: Site::HDU,
    limits: 1..=60,
    variant: Variant::PLAIN,
    hints: HDU1995_HINTS,
    c: include_str!("../solutions/hdu1995.c"),
    rust: include_str!("../solutions/hdu1995.rs"),
};

const HDU1995_HINTS: Hints = Hints { wrong_formulas: &[LARGEST_FIRST], ..Hints::NONE };

const LARGEST_FIRST: WrongFormula = WrongFormula {
    answer: |_, k, _| Natural::power(2, k - 1),
    text: Phrase {
        en: "T comes first, and disk 1 is the smallest, so the answer is 2^(n-k).",
        zh: "第一个数是 T；1 号盘最小，所以答案是 2^(n-k)。",
    },
};
