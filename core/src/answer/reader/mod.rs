//! The reader: bytes -> text -> pasted sample -> numbers -> cases, in constant memory.
//!
//! All but `bits` and `shortcut` goes into the general Rust file, so these modules reach each
//! other by `super::`.

pub mod bits;
pub mod cases;
pub mod characters;
pub mod decode;
pub mod drive;
pub mod fault;
pub mod heading;
pub mod number;
pub mod pasted;
pub mod shortcut;
pub mod text;

use super::case;
