//! A position of the rings.
//!
//! All positions lie on one path that starts at all-off. With 1 for a ring on the bar,
//! a position is the Gray code of its place on that path, so the place is all we keep.

use puzzle_core::MOST_PIECES;
use std::fmt;

#[derive(Clone, Copy)]
pub struct Position {
    pub rings: usize,
    /// How many moves it lies from all-off.
    pub place: u128,
}

impl Position {
    pub fn all_off(rings: usize) -> Self {
        Position { rings, place: 0 }
    }

    pub fn all_on(rings: usize) -> Self {
        Position::from_rings_on(std::iter::repeat_n(true, rings))
    }

    /// Reads the STATE given to `option`: `0` is on the bar, `1` is off, ring 1 is rightmost.
    pub fn parse(option: &str, state: &str) -> Result<Self, String> {
        if let Some(other) = state.chars().find(|c| !matches!(c, '0' | '1')) {
            return Err(format!("{option} takes only 0 (on the bar) and 1 (off), found {other:?}"));
        }
        if !(1..=MOST_PIECES as usize).contains(&state.len()) {
            return Err(format!("{option} takes 1 to {MOST_PIECES} rings, found {}", state.len()));
        }
        Ok(Position::from_rings_on(state.bytes().map(|digit| digit == b'0')))
    }

    /// Decodes the Gray code, from the highest ring down.
    fn from_rings_on(on: impl Iterator<Item = bool>) -> Self {
        on.fold(Position::all_off(0), |Position { rings, place }, on| Position {
            rings: rings + 1,
            place: (place << 1) | ((place & 1) ^ u128::from(on)),
        })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let on = self.place ^ (self.place >> 1);
        (0..self.rings).rev().try_for_each(|bit| write!(out, "{}", (!on >> bit) & 1))
    }
}
