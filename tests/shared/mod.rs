//! Tests that every binary must pass. Each `tests/<binary>.rs` includes them.

mod answers;
mod check;
mod command_line;
pub mod counted;
mod errors;
mod input_forms;
mod judges;
pub mod moves;
pub mod page;
pub mod pasted;
mod samples;
mod solutions;
pub mod streams;
pub mod submit;

// Expected outputs are decoded as inputs are.
#[path = "../../core/src/reader/decode.rs"]
mod decode;
