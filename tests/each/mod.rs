//! What differs from binary to binary. Each `tests/<binary>.rs` includes these.

mod answers;
mod check;
mod judges;
pub mod out_file;
mod outputs;
mod pairs;
pub mod programs;
mod samples;
mod solutions;

// Expected outputs are read with the parts that read inputs.
#[allow(dead_code)]
#[path = "../../core/src/answer/reader/characters.rs"]
mod characters;
#[path = "../../core/src/answer/reader/decode.rs"]
mod decode;
#[allow(dead_code)]
#[path = "../../core/src/answer/reader/fault.rs"]
mod fault;
#[path = "../../core/src/answer/reader/heading.rs"]
mod heading;
