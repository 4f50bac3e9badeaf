//! The moves behind an answer.

use crate::move_list::MoveList;
use crate::page::Scene;
use std::io;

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
