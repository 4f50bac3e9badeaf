//! What is tested in memory: the reader, where a test can choose how reads are cut, the big
//! numbers, the parts of `--check` with no I/O, and the tests' own referee. The sources are
//! compiled in, so none need be public.

#[path = "../../core/src/check/attempt.rs"]
pub mod attempt;
#[path = "../../core/src/case.rs"]
pub mod case;
#[path = "../../core/src/check/compare.rs"]
pub mod compare;
#[path = "../../core/src/check/dialect.rs"]
pub mod dialect;
#[path = "../../core/src/fast/mod.rs"]
pub mod fast;
#[clippy::msrv = "1.63"]
#[path = "../../core/src/submit/general.rs"]
pub mod general;
#[path = "../../core/src/check/narrow.rs"]
pub mod narrow;
#[clippy::msrv = "1.63"]
#[path = "../../core/src/natural/mod.rs"]
pub mod natural;
#[path = "../../core/src/output.rs"]
pub mod output;
#[path = "../support/random.rs"]
pub mod random;
#[clippy::msrv = "1.63"]
#[path = "../../core/src/reader/mod.rs"]
pub mod reader;
#[path = "../support/referee.rs"]
pub mod referee;
#[path = "../support/rules.rs"]
pub mod rules;

// `general` finds these beside it, as in the general Rust file.
use reader::{cases, drive, fault};

mod arithmetic;
mod dialects;
mod fouls;
mod narrowing;
mod reading;
