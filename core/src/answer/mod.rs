//! The main job: input -> answers. `reader` gives cases, and `fast` prints each one's `Natural`.

// Judges run old compilers, and `case`, `natural` and `reader` go into the general Rust file.
#[clippy::msrv = "1.63"]
pub mod case;
pub mod fast;
#[clippy::msrv = "1.63"]
pub mod natural;
pub mod output;
#[clippy::msrv = "1.63"]
pub mod reader;
