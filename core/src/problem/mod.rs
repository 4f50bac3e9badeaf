//! What a binary tells the shared code about itself.

pub mod hints;
pub mod judge;
pub mod site;

use crate::answer::case::{Answer, Format};
use crate::moves::{Moves, Setup};
use crate::words::Phrase;
use judge::Judge;
use std::io::{self, Write};

pub struct Problem {
    pub format: Format,
    pub answer: Answer,
    pub about: &'static About,
}

/// What the options need beyond the format and the formula.
pub struct About {
    /// The binary's name.
    pub name: &'static str,
    /// Where the problem is posed, and what it is called.
    pub title: Phrase,
    /// The puzzle's rule, in a sentence or two.
    pub rule: Phrase,
    /// What the answer counts, and its formula.
    pub formula: Phrase,
    /// The case that the help shows, as `(n, k)`.
    pub example: (u32, u32),
    /// The judges that ask this question, with the HDU problem first.
    pub judges: &'static [Judge],
    /// The moves, for `--moves` and `--html`.
    pub moves: FindMoves,
    /// Whether it has `--counted`, with which the input starts with `T`.
    pub offers_counted: bool,
    /// For `--table`.
    pub table: Option<WriteTable>,
    /// For `--from`, `--to` and `--on`.
    pub between: Option<Between>,
}

pub type FindMoves = fn(Setup) -> Box<dyn Moves>;
/// Writes the step report for `n`.
pub type WriteTable = fn(u32, &mut dyn Write) -> io::Result<()>;
/// The number of moves between two states and the moves themselves, or what is wrong with the
/// states. At least one is given.
pub type Between =
    fn(from: Option<&str>, to: Option<&str>, on: char) -> Result<(u128, Box<dyn Moves>), String>;

impl About {
    pub(crate) fn judge_ids(&self) -> String {
        Vec::from_iter(self.judges.iter().map(|judge| judge.id)).join(", ")
    }
}
