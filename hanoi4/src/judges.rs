//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Hints, Judge, Natural, Phrase, Site, Variant, WrongFormula};

pub const ALL: &[Judge] = &[HDU2077];

const HDU2077: Judge = Judge {
    id: "hdu2077",
    name: "HDU 2077",
    site: Site::HDU,
    limits: 1..=20,
    variant: Variant::PLAIN,
    hints: HDU2077_HINTS,
    c: include_str!("../solutions/hdu2077.c"),
    rust: include_str!("../solutions/hdu2077.rs"),
};

const HDU2077_HINTS: Hints = Hints { wrong_formulas: &[AS_IN_HDU2064], ..Hints::NONE };

const AS_IN_HDU2064: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(3, n).plus(-1),
    text: Phrase {
        en: "The largest disk may lie on top, so the answer is 3^(n-1) + 1, not HDU 2064's.",
        zh: "最大的盘子可以放在最上面，所以答案是 3^(n-1) + 1，与 HDU 2064 不同。",
    },
};
