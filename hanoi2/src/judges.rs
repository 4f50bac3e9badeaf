//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Natural, Site, WrongFormula};

pub const ALL: &[Judge] = &[
    Judge::new("hdu1207", "HDU 1207", 1..=64)
        .at(Site::HDU)
        .hinting(HDU1207)
        .mistaken_for(&[CLASSIC_TOWER])
        .solved_by(include_str!("../solutions/hdu1207.c"), include_str!("../solutions/hdu1207.rs")),
    Judge::new("uva10254", "UVa 10254", 0..=10_000)
        .at(Site::UVA)
        .sending_at_most(10_001)
        .hinting(UVA10254)
        .solved_by(
            include_str!("../solutions/uva10254.c"),
            include_str!("../solutions/uva10254.rs"),
        ),
];

const HDU1207: &[(Hint, &str, &str)] = &[
    (
        WidthTrap(63, 64),
        "2 * f[r] + 2^(n-r) - 1 overflows 64 bits at n = 64, and wins the minimum.",
        "n = 64 时 2 * f[r] + 2^(n-r) - 1 会溢出，反而成了最小值。",
    ),
    (
        Overflow,
        "The answers are small, so skip the huge terms: 2^m with m over 20 never gives the \
         minimum.",
        "答案本身很小，请跳过特别大的项：m 超过 20 时，2^m 不可能给出最小值。",
    ),
];

const UVA10254: &[(Hint, &str, &str)] = &[
    (
        WidthTrap(7389, 10_000),
        "The answer outgrows 128 bits at n = 7389, so it needs big integers.",
        "n = 7389 起答案超过 128 位，需要高精度。",
    ),
    (TrapAt(0, 0), "n may be 0, and the answer is then 0.", "n 可以是 0，这时答案是 0。"),
];

const CLASSIC_TOWER: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(2, n).plus(-1),
    en: "There are four pegs, so the answer is not 2^n - 1.",
    zh: "本题有四根柱子，答案不是 2^n - 1。",
};
