//! `--moves` and `--html`: the moves behind an answer.

pub mod list;
pub mod page;
pub mod tower;

use list::MoveList;
use std::io;

/// The case whose moves are asked for.
#[derive(Clone, Copy)]
pub struct Setup {
    /// At most [`MOST_PIECES`](list::MOST_PIECES).
    pub n: u8,
    /// 0 where the case has none.
    pub k: u8,
    /// The digit for a ring on the bar.
    pub on: char,
}

/// A puzzle's part of the page. Only the script may hold more than ASCII.
pub struct Scene {
    pub style: &'static str,
    /// Calls `startPlayer`, which `page/player.js` defines.
    pub script: &'static str,
    /// JSON for the script.
    pub data: String,
}

/// The fewest moves that solve one case.
pub trait Moves {
    /// Lists the moves, for `--moves`.
    fn list(self: Box<Self>, list: &mut MoveList) -> io::Result<()>;

    /// Describes the puzzle and its moves for `--html`, or says why it cannot.
    fn scene(self: Box<Self>) -> Result<Scene, String>;
}
