//! A position of the rings.
//!
//! All positions lie on one path that starts at all-off. With 1 for a ring on the bar,
//! a position is the Gray code of its place on that path, so the place is all we keep.

use puzzle_core::MOST_PIECES;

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

    /// Reads the STATE given to `option`: the digit `on` means on the bar, and ring 1 is rightmost.
    pub fn parse(option: &str, state: &str, on: char) -> Result<Self, String> {
        if let Some(other) = state.chars().find(|c| !matches!(c, '0' | '1')) {
            let off = opposite(on);
            return Err(format!(
                "{option} takes only {on} (on the bar) and {off} (off), found {other:?}"
            ));
        }
        if !(1..=MOST_PIECES as usize).contains(&state.len()) {
            return Err(format!("{option} takes 1 to {MOST_PIECES} rings, found {}", state.len()));
        }
        Ok(Position::from_rings_on(state.chars().map(|digit| digit == on)))
    }

    /// Decodes the Gray code, from the highest ring down.
    pub fn from_rings_on(on: impl Iterator<Item = bool>) -> Self {
        on.fold(Position::all_off(0), |Position { rings, place }, on| Position {
            rings: rings + 1,
            place: (place << 1) | ((place & 1) ^ u128::from(on)),
        })
    }

    /// The STATE, in which the digit `on` means on the bar.
    pub fn state(self, on: char) -> String {
        let rings_on = self.place ^ (self.place >> 1);
        let digit = |bit| if (rings_on >> bit) & 1 == 1 { on } else { opposite(on) };
        (0..self.rings).rev().map(digit).collect()
    }
}

fn opposite(digit: char) -> char {
    if digit == '0' { '1' } else { '0' }
}
