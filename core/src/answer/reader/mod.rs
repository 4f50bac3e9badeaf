//! The reader: bytes -> text -> pasted sample -> numbers -> cases, in constant memory.

pub mod bits;
pub mod cases;
pub mod characters;
pub mod decode;
pub mod drive;
pub mod fault;
pub mod heading;
pub mod line;
pub mod number;
pub mod pasted;
pub mod text;
pub mod title;
