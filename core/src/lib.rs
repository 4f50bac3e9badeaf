//! What the five binaries share. Each describes itself as a [`Problem`] and calls [`run`].

#[clippy::msrv = "1.63"]
mod case;
mod check;
mod cli;
mod fast;
mod judge;
mod move_list;
// Judges run old compilers, and `case`, `natural` and `reader` go into the general Rust file.
#[clippy::msrv = "1.63"]
mod natural;
mod output;
mod page;
mod printable;
mod problem;
#[clippy::msrv = "1.63"]
mod reader;
mod site;
mod solution;
mod submit;
pub mod tower;
mod words;

pub use case::Format;
pub use cli::run;
pub use judge::{Hint, Judge};
pub use move_list::{MOST_PIECES, MoveList};
pub use natural::Natural;
pub use page::Scene;
pub use problem::{Extra, Problem};
pub use site::Site;
pub use solution::Solution;
