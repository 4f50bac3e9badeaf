//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Judge, Natural, Site, WrongFormula};

pub const ALL: &[Judge] = &[Judge::new("hdu2077", "HDU 2077", 1..=20)
    .at(Site::HDU)
    .mistaken_for(&[AS_IN_HDU2064])
    .solved_by(include_str!("../solutions/hdu2077.c"), include_str!("../solutions/hdu2077.rs"))];

const AS_IN_HDU2064: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(3, n).plus(-1),
    en: "The largest disk may lie on top, so the answer is 3^(n-1) + 1, not HDU 2064's.",
    zh: "最大的盘子可以放在最上面，所以答案是 3^(n-1) + 1，与 HDU 2064 不同。",
};
