//! What is tested in memory: the reader, where a test can choose how reads are cut, the big
//! numbers, the parts of `--check` with no I/O, and the tests' own referee. The sources are
//! compiled in, so none need be public.

#[path = "../../core/src/answer/mod.rs"]
pub mod answer;
#[allow(dead_code)]
#[path = "../../core/src/check/mod.rs"]
pub mod check;
#[allow(dead_code)]
#[path = "../../core/src/moves/mod.rs"]
pub mod moves;
#[path = "../../core/src/printable.rs"]
pub mod printable;
#[allow(dead_code)]
#[path = "../../core/src/problem/mod.rs"]
pub mod problem;
#[path = "../support/random.rs"]
pub mod random;
#[path = "../support/referee.rs"]
pub mod referee;
#[path = "../support/rules.rs"]
pub mod rules;
#[path = "../../core/src/words.rs"]
pub mod words;

mod appended;
mod arithmetic;
mod crashes;
mod dialects;
mod fouls;
mod made_up;
mod messages;
mod narrowing;
mod pastes;
mod plans;
mod reading;
mod reports;
