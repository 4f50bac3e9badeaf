//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Hints, Judge, Natural, Phrase, Site, Variant, WrongFormula};

pub const ALL: &[Judge] = &[HDU1207, UVA10254];

const HDU1207: Judge = Judge {
    id: "hdu1207",
    name: "HDU 1207",
    site: Site::HDU,
    limits: 1..=64,
    variant: Variant::PLAIN,
    hints: HDU1207_HINTS,
    c: include_str!("../solutions/hdu1207.c"),
    rust: include_str!("../solutions/hdu1207.rs"),
};

const UVA10254: Judge = Judge {
    id: "uva10254",
    name: "UVa 10254",
    site: Site::UVA,
    limits: 0..=10_000,
    variant: Variant { cases_a_run: 10_001, ..Variant::PLAIN },
    hints: UVA10254_HINTS,
    c: include_str!("../solutions/uva10254.c"),
    rust: include_str!("../solutions/uva10254.rs"),
};

const HDU1207_HINTS: Hints = Hints {
    wrong_formulas: &[CLASSIC_TOWER],
    overflow: Some(Phrase {
        en: "The answers are small, so skip the huge terms: 2^m with m over 20 never gives the \
             minimum.",
        zh: "答案本身很小，请跳过特别大的项：m 超过 20 时，2^m 不可能给出最小值。",
    }),
    ..Hints::NONE
};

const UVA10254_HINTS: Hints = Hints { wrong_formulas: &[CLASSIC_TOWER], ..Hints::NONE };

const CLASSIC_TOWER: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(2, n).plus(-1),
    text: Phrase {
        en: "There are four pegs, so the answer is not 2^n - 1.",
        zh: "本题有四根柱子，答案不是 2^n - 1。",
    },
};
