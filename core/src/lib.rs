//! What the five binaries share. The `main` of each gives its format and its formula to [`run`].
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
pub use moves::{Moves, Scene, Setup, tower};
pub use problem::hints::{Hints, WrongFormula};
pub use problem::judge::{Judge, Variant};
pub use problem::{About, site::Site};
pub use words::Phrase;
