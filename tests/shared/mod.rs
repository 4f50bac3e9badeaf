//! Tests that every binary must pass. Each `tests/<binary>.rs` includes them.

mod answers;
mod command_line;
pub mod counted;
mod errors;
mod input_forms;
mod moves;
mod page;
mod samples;
pub mod streams;
pub mod submit;
