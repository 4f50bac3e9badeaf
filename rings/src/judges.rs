//! The judges that ask about the rings, the answers that only they want, and their hints.

use crate::position::Position;
use puzzle_core::Hint::{self, *};
use puzzle_core::{Judge, Natural, Site, WrongFormula};

pub const ALL: &[Judge] = &[
    Judge::new("hdu2842", "HDU 2842", 1..=1_000_000_000)
        .at(Site::HDU)
        .modulo(200_907)
        .hinting(HDU2842)
        .ending_at_zero()
        .answered_from_n(count_modulo)
        .solved_by(include_str!("../solutions/hdu2842.c"), include_str!("../solutions/hdu2842.rs")),
    Judge::new("p4461", "Luogu P4461", 1..=100_000)
        .at(Site::LUOGU)
        .hinting(P4461)
        .counted()
        .sending_at_most(10)
        .solved_by(include_str!("../solutions/p4461.c"), include_str!("../solutions/p4461.rs")),
    Judge::new("poj1090", "POJ 1090", 1..=1000)
        .at(Site::POJ)
        .hinting(POJ1090)
        .mistaken_for(&[RING_1_LAST, RING_1_LAST_AND_0_ON])
        .sending_at_most(1)
        .answered_by(1, moves_to_all_off)
        .solved_by(include_str!("../solutions/poj1090.c"), include_str!("../solutions/poj1090.rs")),
    Judge::new("poj1832", "POJ 1832", 0..=127)
        .at(Site::POJ)
        .sending_at_most(100)
        .hinting(POJ1832)
        .mistaken_for(&[RING_1_FIRST])
        .counted()
        .answered_by(2, moves_between)
        .solved_by(include_str!("../solutions/poj1832.c"), include_str!("../solutions/poj1832.rs")),
];

/// 2^(n+1) / 3 modulo 200907. That is a multiple of 3, so the power is taken modulo three times it.
fn count_modulo(n: u32) -> Natural {
    const MODULUS: u64 = 3 * 200_907;
    let bits = (0..u32::BITS).rev().map(|at| ((n + 1) >> at) & 1);
    let power = bits.fold(1, |power: u64, bit| ((power * power) << bit) % MODULUS);
    Natural::from(u128::from(power / 3))
}

/// Ring 1 comes first. The Gray code is decoded as in `Position`, but past 128 rings.
fn moves_to_all_off(_: u32, on: &[bool]) -> Natural {
    let mut bit = false;
    on.iter().rev().fold(Natural::from(0), |place, ring| {
        bit ^= ring;
        place.times(2).plus(bit.into())
    })
}

/// Two states, each with ring 1 last.
fn moves_between(n: u32, on: &[bool]) -> Natural {
    let place = |state: &[bool]| Position::from_rings_on(state.iter().copied()).place;
    let (from, to) = on.split_at(n as usize);
    Natural::from(place(from).abs_diff(place(to)))
}

const HDU2842: &[(Hint, &str, &str)] = &[
    (
        TrapAt(17, 20),
        "200907 is a multiple of 3, so work modulo 3 * 200907, and divide by 3 last.",
        "200907 是 3 的倍数，所以要先对 3 * 200907 取模，最后再除以 3。",
    ),
    (
        Overflow,
        "Multiply in 64 bits, and take the remainder after every step.",
        "乘法请用 64 位整数，并且每一步都取模。",
    ),
    (
        TooSlow,
        "n reaches 10^9, so find 2^(n+1) modulo 3 * 200907 by repeated squaring, and divide by \
         3 last.",
        "n 可达 10^9，请用快速幂求 2^(n+1) 对 3 * 200907 取模的结果，最后再除以 3。",
    ),
    (
        OtherJudge,
        "For Luogu P4461, which has a T and no modulus, put --judge p4461 before --check.",
        "如果你做的是洛谷 P4461（有 T，不取模），请在 --check 前面加上 --judge p4461。",
    ),
];

const P4461: &[(Hint, &str, &str)] = &[
    (
        WidthTrap(64, 100_000),
        "The answer outgrows 64 bits at n = 65, and reaches 30103 digits.",
        "n = 65 起答案超过 64 位，最长有 30103 位数字，需要高精度。",
    ),
    (
        PythonTrap(14_285, 100_000),
        "Python prints so many digits only after sys.set_int_max_str_digits(0).",
        "Python 要先调用 sys.set_int_max_str_digits(0) 才能输出这么多位。",
    ),
    (
        TooSlow,
        "Find 2^(n+1) by repeated squaring, with several digits a limb, and divide by 3.",
        "请用压位高精度和快速幂求 2^(n+1)，再除以 3。",
    ),
];

const POJ1090: &[(Hint, &str, &str)] = &[(
    WidthTrap(32, 1000),
    "The answer has up to 302 digits, so it needs big integers.",
    "答案最长有 302 位数字，需要高精度。",
)];

const POJ1832: &[(Hint, &str, &str)] = &[
    (
        WidthTrap(63, 127),
        "The answer outgrows 63 bits at n = 64, and needs up to 127.",
        "n = 64 起答案超过 63 个二进制位，最多需要 127 位。",
    ),
    (
        AtZero,
        "It fails only at n = 0. The statement excludes 0, but data posted on POJ's board has \
         it, with two empty lines. The answer is 0.",
        "只有 n = 0 时出错。题面不含 0，但 POJ 讨论区贴出的数据里有，后面跟着两个空行。答案是 0。",
    ),
];

const RING_1_LAST: WrongFormula = WrongFormula {
    answer: |n, _, on| moves_to_all_off(n, &Vec::from_iter(on.iter().rev().copied())),
    en: "Ring 1 comes first and 1 is on, but the sample passes with both reversed.",
    zh: "第 1 环在最前，1 表示在杆上；两者都弄反也能通过样例。",
};

const RING_1_LAST_AND_0_ON: WrongFormula = WrongFormula {
    answer: |n, _, off| moves_to_all_off(n, &Vec::from_iter(off.iter().rev().map(|off| !off))),
    ..RING_1_LAST
};

const RING_1_FIRST: WrongFormula = WrongFormula {
    // This exchanges the two states too, which are as far apart either way.
    answer: |n, _, on| moves_between(n, &Vec::from_iter(on.iter().rev().copied())),
    en: "Ring 1 comes last, and 1 is on.",
    zh: "第 1 环在最后，1 表示在杆上。",
};
