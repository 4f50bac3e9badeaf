//! The one shortest way between two positions.

use crate::position::Position;
use puzzle_core::{MoveList, Moves, Scene, Setup};
use std::io;

pub struct Route {
    from: Position,
    to: Position,
    /// The digit that means on the bar.
    on: char,
}

pub fn shortest(Setup { n, on, .. }: Setup) -> Box<dyn Moves> {
    Box::new(Route { from: Position::all_on(n.into()), to: Position::all_off(n.into()), on })
}

/// The number of moves between `--from` and `--to`, and the moves themselves.
pub fn between(
    from: Option<&str>,
    to: Option<&str>,
    on: char,
) -> Result<(u128, Box<dyn Moves>), String> {
    let route = Route::parse(from, to, on)?;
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

    /// Shows `visit` the state after each move, in runs in which only the `LOW` lowest rings
    /// move: the higher rings' digits, and then each state's other digits.
    pub fn walk<const LOW: usize>(
        &self,
        mut visit: impl FnMut(&[u8], &[[u8; LOW]]) -> io::Result<()>,
    ) -> io::Result<()> {
        // With all bits flipped, a way down counts up too.
        let flip = if self.from.place > self.to.place { u128::MAX } else { 0 };
        let state = |rings, count: u128| {
            Position { rings, place: count ^ flip }.state(self.on).into_bytes()
        };
        // The low rings depend on one more bit of the place than there are of them.
        let (run, period) = (1 << LOW, 2 << LOW);
        let lows: Vec<[u8; LOW]> = (0..period)
            .map(|count| state(LOW, count).try_into().expect("a digit a ring"))
            .collect();
        let (mut done, last) = (self.from.place ^ flip, self.to.place ^ flip);
        while done < last {
            let first = done + 1;
            done = last.min(first | (run - 1));
            let high = &state(self.from.rings, first)[..self.from.rings - LOW];
            visit(high, &lows[(first % period) as usize..=(done % period) as usize])?;
        }
        Ok(())
    }
}

impl Moves for Route {
    fn list(self: Box<Self>, list: &mut MoveList) -> io::Result<()> {
        match self.from.rings {
            ..8 => self.walk::<1>(|high, lows| list.push_each(high, lows)),
            _ => self.walk::<8>(|high, lows| list.push_each(high, lows)),
        }
    }

    fn scene(self: Box<Self>) -> Result<Scene, String> {
        let Route { from: Position { rings, place: from }, to: goal, on } = *self;
        let to = goal.place;
        let goal = goal.state(on);
        Ok(Scene {
            style: include_str!("page/scene.css"),
            script: concat!(
                include_str!("page/words.js"),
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
