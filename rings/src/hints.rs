//! What `--check` says of each judge's problem.

use crate::answers::{MODULUS, moves_between, moves_to_all_off, power_of_two};
use puzzle_core::{Hints, Natural, Phrase, WrongFormula};

pub const HDU2842: Hints = Hints {
    wrong_formulas: &[DIVIDED_AFTER_MODULUS],
    overflow: Some(Phrase {
        en: "Multiply in 64 bits, and take the remainder after every step.",
        zh: "乘法请用 64 位整数，并且每一步都取模。",
    }),
    method: Some(Phrase {
        en: "n reaches 10^9, so find 2^(n+1) modulo 3 * 200907 by repeated squaring, and divide by \
             3 last.",
        zh: "n 可达 10^9，请用快速幂求 2^(n+1) 对 3 * 200907 取模的结果，最后再除以 3。",
    }),
    other_judge: Some(Phrase {
        en: "For Luogu P4461, which has a T and no modulus, put --judge p4461 before --check.",
        zh: "如果你做的是洛谷 P4461（有 T，不取模），请在 --check 前面加上 --judge p4461。",
    }),
    ..Hints::NONE
};

pub const P4461: Hints = Hints {
    method: Some(Phrase {
        en: "Find 2^(n+1) by repeated squaring, with several digits a limb, and divide by 3.",
        zh: "请用压位高精度和快速幂求 2^(n+1)，再除以 3。",
    }),
    ..Hints::NONE
};

pub const POJ1090: Hints =
    Hints { wrong_formulas: &[RING_1_LAST, RING_1_LAST_AND_0_ON], ..Hints::NONE };

pub const POJ1832: Hints = Hints {
    wrong_formulas: &[RING_1_FIRST],
    at_zero: Some(Phrase {
        en: "It fails only at n = 0. The statement excludes 0, but data posted on POJ's board has \
             it, with two empty lines. The answer is 0.",
        zh: "只有 n = 0 时出错。题面不含 0，但 POJ 讨论区贴出的数据里有，后面跟着两个空行。答案是 0。",
    }),
    ..Hints::NONE
};

const DIVIDED_AFTER_MODULUS: WrongFormula = WrongFormula {
    answer: |n, _, _| Natural::from(power_of_two::<MODULUS>(n + 1) / 3),
    text: Phrase {
        en: "200907 is a multiple of 3, so work modulo 3 * 200907, and divide by 3 last.",
        zh: "200907 是 3 的倍数，所以要先对 3 * 200907 取模，最后再除以 3。",
    },
};

const RING_1_LAST: WrongFormula = WrongFormula {
    answer: |n, _, on| moves_to_all_off(n, &Vec::from_iter(on.iter().rev().copied())),
    text: Phrase {
        en: "Ring 1 comes first and 1 is on, but the sample passes with both reversed.",
        zh: "第 1 环在最前，1 表示在杆上；两者都弄反也能通过样例。",
    },
};

const RING_1_LAST_AND_0_ON: WrongFormula = WrongFormula {
    answer: |n, _, off| moves_to_all_off(n, &Vec::from_iter(off.iter().rev().map(|off| !off))),
    ..RING_1_LAST
};

const RING_1_FIRST: WrongFormula = WrongFormula {
    // This exchanges the two states too, which are as far apart either way.
    answer: |n, _, on| moves_between(n, &Vec::from_iter(on.iter().rev().copied())),
    text: Phrase {
        en: "Ring 1 comes last, and 1 is on.", zh: "第 1 环在最后，1 表示在杆上。"
    },
};
