//! What differs from binary to binary. Each `tests/<binary>.rs` includes these.

mod answers;
mod check;
mod judges;
mod out_file;
mod outputs;
pub mod programs;
mod samples;
mod solutions;

// Expected outputs are decoded as inputs are.
#[path = "../../core/src/answer/reader/decode.rs"]
mod decode;
