//! The judges that ask this question, and what `--check` says of each in English and Chinese.

use puzzle_core::{Form, Hints, Judge, Languages, Natural, Phrase, Site, Trap, WrongFormula};

pub const ALL: &[Judge] = &[HDU1207, UVA10254];

const HDU1207: Judge = Judge {
    id: "hdu1207",
    name: "HDU 1207",
    site: Site::HDU,
    limits: 1..=64,
    form: Form::PLAIN,
    hints: HDU1207_HINTS,
    c: include_str!("../solutions/hdu1207.c"),
    rust: include_str!("../solutions/hdu1207.rs"),
};

const UVA10254: Judge = Judge {
    id: "uva10254",
    name: "UVa 10254",
    site: Site::UVA,
    limits: 0..=10_000,
    form: Form { cases_a_run: 10_001, ..Form::PLAIN },
    hints: UVA10254_HINTS,
    c: include_str!("../solutions/uva10254.c"),
    rust: include_str!("../solutions/uva10254.rs"),
};

const HDU1207_HINTS: Hints = Hints {
    wrong_formulas: &[CLASSIC_TOWER],
    traps: &[Trap {
        first_wrong: 63..=64,
        languages: Languages::NotPython,
        text: Phrase {
            en: "2 * f[r] + 2^(n-r) - 1 overflows 64 bits at n = 64, and wins the minimum.",
            zh: "n = 64 时 2 * f[r] + 2^(n-r) - 1 会溢出，反而成了最小值。",
        },
    }],
    overflow: Some(Phrase {
        en: "The answers are small, so skip the huge terms: 2^m with m over 20 never gives the \
             minimum.",
        zh: "答案本身很小，请跳过特别大的项：m 超过 20 时，2^m 不可能给出最小值。",
    }),
    ..Hints::NONE
};

const UVA10254_HINTS: Hints = Hints {
    wrong_formulas: &[CLASSIC_TOWER],
    traps: &[
        Trap {
            first_wrong: 7389..=10_000,
            languages: Languages::NotPython,
            text: Phrase {
                en: "The answer outgrows 128 bits at n = 7389, so it needs big integers.",
                zh: "n = 7389 起答案超过 128 位，需要高精度。",
            },
        },
        Trap {
            first_wrong: 0..=0,
            languages: Languages::All,
            text: Phrase {
                en: "n may be 0, and the answer is then 0.",
                zh: "n 可以是 0，这时答案是 0。",
            },
        },
    ],
    ..Hints::NONE
};

const CLASSIC_TOWER: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::power(2, n).plus(-1),
    text: Phrase {
        en: "There are four pegs, so the answer is not 2^n - 1.",
        zh: "本题有四根柱子，答案不是 2^n - 1。",
    },
};
