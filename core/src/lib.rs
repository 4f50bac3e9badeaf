//! What the five binaries share. Each describes itself as a [`Problem`] and calls [`run`].

mod check;
mod cli;
mod fast;
mod judge;
mod move_list;
// Judges run old compilers, and `natural` and `plain` go into the general Rust file.
#[clippy::msrv = "1.63"]
mod natural;
mod output;
mod page;
#[clippy::msrv = "1.63"]
mod plain;
mod printable;
mod problem;
mod solution;
mod submit;
pub mod tower;

pub use cli::run;
pub use judge::Judge;
pub use move_list::{MOST_PIECES, MoveList};
pub use natural::Natural;
pub use page::Scene;
pub use plain::cases::Format;
pub use problem::{Extra, Problem};
pub use solution::Solution;
