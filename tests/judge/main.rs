//! The judge path in memory, where a test can choose how reads are cut.
//! It is compiled in as a submission does it, so the library need not make it public.

#[clippy::msrv = "1.63"]
#[path = "../../core/src/judge/mod.rs"]
pub mod judge;
#[path = "../support/random.rs"]
mod random;

mod arithmetic;
mod reader;
