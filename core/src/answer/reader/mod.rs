//! The reader: bytes -> text -> pasted sample -> numbers -> cases, in constant memory.
//!
//! All but `bits` goes into the general Rust file, so they reach each other by `super::`.

pub mod bits;
pub mod cases;
pub mod characters;
pub mod decode;
pub mod drive;
pub mod fault;
pub mod heading;
pub mod number;
pub mod pasted;
pub mod text;

use super::case;
