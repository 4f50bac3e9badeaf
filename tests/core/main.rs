//! What is tested in memory: the reader, where a test can choose how reads are cut, the big
//! numbers, the parts of `--check` with no I/O, and the tests' own referee. The sources are
//! compiled in, so none need be public.

#[path = "../../core/src/answer/mod.rs"]
pub mod answer;
#[path = "../../core/src/check/attempt.rs"]
pub mod attempt;
#[path = "../../core/src/check/build.rs"]
pub mod build;
#[path = "../../core/src/check/cause.rs"]
pub mod cause;
#[path = "../../core/src/check/compare.rs"]
pub mod compare;
#[path = "../../core/src/check/dialect.rs"]
pub mod dialect;
#[path = "../../core/src/check/family.rs"]
pub mod family;
#[path = "../../core/src/check/findings.rs"]
pub mod findings;
#[clippy::msrv = "1.63"]
#[path = "../../core/src/submit/general.rs"]
pub mod general;
#[path = "../../core/src/check/language.rs"]
pub mod language;
#[allow(dead_code)]
#[path = "../../core/src/moves/mod.rs"]
pub mod moves;
#[path = "../../core/src/check/narrow.rs"]
pub mod narrow;
#[path = "../../core/src/check/plan.rs"]
pub mod plan;
#[path = "../../core/src/printable.rs"]
pub mod printable;
#[allow(dead_code)]
#[path = "../../core/src/problem/mod.rs"]
pub mod problem;
#[path = "../../core/src/check/process.rs"]
pub mod process;
#[path = "../../core/src/check/program.rs"]
pub mod program;
#[path = "../support/random.rs"]
pub mod random;
#[path = "../support/referee.rs"]
pub mod referee;
#[path = "../../core/src/check/refusal.rs"]
pub mod refusal;
#[path = "../../core/src/check/report.rs"]
pub mod report;
#[path = "../support/rules.rs"]
pub mod rules;
#[path = "../../core/src/check/slip.rs"]
pub mod slip;
#[path = "../../core/src/check/source.rs"]
pub mod source;
#[path = "../../core/src/check/wording.rs"]
pub mod wording;
#[path = "../../core/src/words.rs"]
pub mod words;

// `general` finds these beside it, as in the general Rust file.
use answer::case;
use answer::reader::{cases, drive, fault};

mod arithmetic;
mod dialects;
mod fouls;
mod made_up;
mod messages;
mod narrowing;
mod plans;
mod reading;
mod reports;
