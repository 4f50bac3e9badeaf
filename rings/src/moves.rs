//! The one shortest way between two positions.

use crate::position::Position;
use puzzle_core::{MoveList, Scene, Solution};
use std::io;

pub struct Route {
    from: Position,
    to: Position,
    /// The digit that means on the bar.
    on: char,
}

pub fn solution<const ON: char>(n: u8, _: u8) -> Box<dyn Solution> {
    Box::new(Route { from: Position::all_on(n.into()), to: Position::all_off(n.into()), on: ON })
}

/// The number of moves between `--from` and `--to`, and the moves themselves.
pub fn between<const ON: char>(
    from: Option<&str>,
    to: Option<&str>,
) -> Result<(u128, Box<dyn Solution>), String> {
    let route = Route::parse(from, to, ON)?;
    Ok((route.length(), Box::new(route)))
}

impl Route {
    pub fn parse(from: Option<&str>, to: Option<&str>, on: char) -> Result<Self, String> {
        let from = from.map(|state| Position::parse("--from", state, on)).transpose()?;
        let to = to.map(|state| Position::parse("--to", state, on)).transpose()?;
        let rings = from.or(to).map_or(0, |given| given.rings);
        let from = from.unwrap_or(Position::all_on(rings));
        let to = to.unwrap_or(Position::all_off(rings));
        if to.rings != rings {
            return Err(format!("--from has {rings} rings, but --to has {}", to.rings));
        }
        Ok(Route { from, to, on })
    }

    pub fn length(&self) -> u128 {
        self.from.place.abs_diff(self.to.place)
    }

    /// Shows `visit` the state after each move.
    pub fn walk(&self, mut visit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
        let mut state = self.from.state(self.on).into_bytes();
        self.moves().try_for_each(|ring| {
            state[self.from.rings - ring] ^= b'0' ^ b'1';
            visit(&state)
        })
    }

    /// The ring that moves at each step.
    fn moves(&self) -> impl Iterator<Item = usize> {
        let (from, to) = (self.from.place, self.to.place);
        // Between places p - 1 and p, the Gray code changes at the lowest set bit of p.
        (0..self.length())
            .map(move |done| if from > to { from - done } else { from + done + 1 })
            .map(|higher_place| higher_place.trailing_zeros() as usize + 1)
    }
}

impl Solution for Route {
    fn list(self: Box<Self>, list: &mut MoveList) -> io::Result<()> {
        self.walk(|state| list.push(state))
    }

    fn scene(self: Box<Self>) -> Result<Scene, String> {
        let Route { from: Position { rings, place: from }, to: goal, on } = *self;
        let to = goal.place;
        let goal = goal.state(on);
        Ok(Scene {
            style: include_str!("page/scene.css"),
            script: concat!(
                include_str!("page/route.js"),
                include_str!("page/drawing.js"),
                include_str!("page/scene.js")
            ),
            // Places go as text, because a JSON number would lose their low bits.
            data: format!(
                r#"{{"rings":{rings},"from":"{from}","to":"{to}","goal":"{goal}","on":"{on}"}}"#
            ),
        })
    }
}
