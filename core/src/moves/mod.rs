//! `--moves` and `--html`: the moves behind an answer.

pub mod list;
pub mod page;
pub mod tower;

use list::MoveList;
use std::io;

/// A puzzle's part of the page. Only the script may hold more than ASCII.
pub struct Scene {
    pub style: &'static str,
    /// Calls `startPlayer`, which `page/player.js` defines.
    pub script: &'static str,
    /// JSON for the script.
    pub data: String,
}

/// A shortest solution of one case.
///
/// ```
/// use puzzle_core::{MoveList, Scene, Solution};
///
/// struct OneMove;
///
/// impl Solution for OneMove {
///     fn list(self: Box<Self>, list: &mut MoveList) -> std::io::Result<()> {
///         list.push(b"disk 1 A -> C")
///     }
///
///     fn scene(self: Box<Self>) -> Result<Scene, String> {
///         Ok(Scene { style: "", script: "startPlayer(myScene);", data: "[1]".to_string() })
///     }
/// }
///
/// assert_eq!(Box::new(OneMove).scene().unwrap().data, "[1]");
/// ```
pub trait Solution {
    /// Lists the moves, for `--moves`.
    fn list(self: Box<Self>, list: &mut MoveList) -> io::Result<()>;

    /// Describes the puzzle and its moves for `--html`, or says why it cannot.
    fn scene(self: Box<Self>) -> Result<Scene, String>;
}
