//! The judges that ask about the rings, and the answers that only they want.

use crate::hints;
use crate::position::Position;
use puzzle_core::{Judge, Natural, Site};

pub const ALL: &[Judge] = &[
    Judge::new("hdu2842", "HDU 2842", 1..=1_000_000_000)
        .at(Site::HDU)
        .modulo(200_907)
        .hinting(hints::HDU2842)
        .ending_at_zero()
        .answered_from_n(count_modulo)
        .solved_by(include_str!("../solutions/hdu2842.c"), include_str!("../solutions/hdu2842.rs")),
    Judge::new("p4461", "Luogu P4461", 1..=100_000)
        .at(Site::LUOGU)
        .hinting(hints::P4461)
        .counted()
        .sending_at_most(10)
        .solved_by(include_str!("../solutions/p4461.c"), include_str!("../solutions/p4461.rs")),
    Judge::new("poj1090", "POJ 1090", 1..=1000)
        .at(Site::POJ)
        .hinting(hints::POJ1090)
        .sending_at_most(1)
        .answered_by(1, moves_to_all_off)
        .solved_by(include_str!("../solutions/poj1090.c"), include_str!("../solutions/poj1090.rs")),
    Judge::new("poj1832", "POJ 1832", 0..=127)
        .at(Site::POJ)
        .sending_at_most(100)
        .hinting(hints::POJ1832)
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
