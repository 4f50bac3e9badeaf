//! What the five binaries share. Each describes itself as a [`Problem`] and calls [`run`].
//!
//! To follow standard input to an answer, read `cli/mod.rs`, and then `answer/`.

mod answer;
mod check;
mod cli;
mod moves;
mod printable;
mod problem;
mod words;

pub use answer::{case::Format, natural::Natural};
pub use cli::run;
pub use moves::list::{MOST_PIECES, MoveList};
pub use moves::{Scene, Solution, tower};
pub use problem::judge::{Hint, Judge, WrongFormula};
pub use problem::{Extra, Problem, site::Site};
