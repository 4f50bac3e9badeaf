//! What the five binaries share. Each describes itself as a [`Problem`] and calls [`run`].

mod cli;
// Judges run old compilers, and this module goes into every submission.
#[clippy::msrv = "1.63"]
mod judge;
mod page;
mod problem;
mod solution;
mod submit;
pub mod tower;

pub use cli::run;
pub use judge::cases::Format;
pub use judge::natural::Natural;
pub use page::Scene;
pub use problem::{Extra, Problem};
pub use solution::{MOST_PIECES, MoveList, Solution};
