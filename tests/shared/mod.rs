//! Tests of the shared code. They run on `hanoi3`, which is plain, and on `hanoi5`, which has
//! `T` and pairs.

mod command_line;
mod errors;
mod input_forms;
mod moves;
mod page;
mod pasted;
mod streams;
mod submit;
