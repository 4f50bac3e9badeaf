//! The judges that ask about the rings, and the answers that only they want.

use crate::{hints, position::Position};
use puzzle_core::{Form, Judge, Natural, Site};

pub const ALL: &[Judge] = &[HDU2842, P4461, POJ1090, POJ1832];

/// That of HDU 2842.
pub const MODULUS: u32 = 200_907;

const HDU2842: Judge = Judge {
    id: "hdu2842",
    name: "HDU 2842",
    site: Site::HDU,
    limits: 1..=1_000_000_000,
    form: Form {
        ends_at_zero: true,
        own_answer: Some(count_modulo),
        modulus: Some(MODULUS),
        ..Form::PLAIN
    },
    hints: hints::HDU2842,
    c: include_str!("../solutions/hdu2842.c"),
    rust: include_str!("../solutions/hdu2842.rs"),
};

const P4461: Judge = Judge {
    id: "p4461",
    name: "Luogu P4461",
    site: Site::LUOGU,
    limits: 1..=100_000,
    form: Form { counted: true, cases_a_run: 10, ..Form::PLAIN },
    hints: hints::P4461,
    c: include_str!("../solutions/p4461.c"),
    rust: include_str!("../solutions/p4461.rs"),
};

const POJ1090: Judge = Judge {
    id: "poj1090",
    name: "POJ 1090",
    site: Site::POJ,
    limits: 1..=1000,
    form: Form { cases_a_run: 1, rows: 1, own_answer: Some(moves_to_all_off), ..Form::PLAIN },
    hints: hints::POJ1090,
    c: include_str!("../solutions/poj1090.c"),
    rust: include_str!("../solutions/poj1090.rs"),
};

const POJ1832: Judge = Judge {
    id: "poj1832",
    name: "POJ 1832",
    site: Site::POJ,
    limits: 0..=127,
    form: Form {
        counted: true,
        cases_a_run: 100,
        rows: 2,
        own_answer: Some(moves_between),
        ..Form::PLAIN
    },
    hints: hints::POJ1832,
    c: include_str!("../solutions/poj1832.c"),
    rust: include_str!("../solutions/poj1832.rs"),
};

/// 2^(n+1) / 3 modulo `MODULUS`. That is a multiple of 3, so the power is taken modulo three times it.
fn count_modulo(n: u32, _: &[bool]) -> Natural {
    Natural::from(power_of_two(n + 1, 3 * MODULUS) / 3)
}

/// By repeated squaring. `modulus` is below 2^31.
pub fn power_of_two(exponent: u32, modulus: u32) -> u128 {
    let bits = (0..u32::BITS).rev().map(|at| (exponent >> at) & 1);
    bits.fold(1, |power: u64, bit| ((power * power) << bit) % u64::from(modulus)).into()
}

/// Ring 1 comes first. The Gray code is decoded as in `Position`, but past 128 rings.
pub fn moves_to_all_off(_: u32, on: &[bool]) -> Natural {
    let mut bit = false;
    on.iter().rev().fold(Natural::from(0), |place, ring| {
        bit ^= ring;
        place.times(2).plus(bit.into())
    })
}

/// Two states, each with ring 1 last.
pub fn moves_between(n: u32, on: &[bool]) -> Natural {
    let place = |state: &[bool]| Position::from_rings_on(state.iter().copied()).place;
    let (from, to) = on.split_at(n as usize);
    Natural::from(place(from).abs_diff(place(to)))
}
