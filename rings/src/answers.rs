//! The answers that only some judges want.

use crate::position::Position;
use puzzle_core::Natural;

/// That of HDU 2842.
pub const MODULUS: u32 = 200_907;

/// 2^(n+1) / 3 modulo `MODULUS`. That is a multiple of 3, so the power is taken modulo three times it.
pub fn count_modulo(n: u32, _: &[bool]) -> Natural {
    Natural::from(power_of_two::<{ 3 * MODULUS }>(n + 1) / 3)
}

/// Modulo `M`, which is below 2^31, by repeated squaring. A constant `M` makes `%` far cheaper.
pub fn power_of_two<const M: u32>(exponent: u32) -> u128 {
    let bits = (0..u32::BITS).rev().map(|at| (exponent >> at) & 1);
    bits.fold(1, |power: u64, bit| ((power * power) << bit) % u64::from(M)).into()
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
