//! What differs from binary to binary. Each `tests/<binary>.rs` includes these.

mod answers;
mod check;
mod judges;
mod outputs;
pub mod programs;
mod samples;
mod solutions;

// Expected outputs are decoded as inputs are.
#[allow(dead_code)]
#[path = "../../core/src/answer/reader/characters.rs"]
mod characters;
#[path = "../../core/src/answer/reader/decode.rs"]
mod decode;
