//! What a binary tells the shared code about itself.

pub mod judge;
pub mod site;

use crate::answer::case::{Answer, Format};
use crate::moves::Solution;
use crate::words::{Words, words};
use judge::Judge;
use std::io::{self, Write};

/// One problem. The text of its fields is ASCII. [`run`](crate::run) has an example.
pub struct Problem {
    /// The binary's name.
    pub name: &'static str,
    /// Where the problem is posed, and what it is called.
    pub title: &'static str,
    /// The puzzle's rule, in a sentence or two.
    pub rule: &'static str,
    /// What the answer counts, and its formula.
    pub formula: &'static str,
    pub format: Format,
    /// The case that the help shows, as `(n, k)`.
    pub example: (u32, u32),
    /// The formula in `n`, or in `n - k` where cases are pairs.
    pub answer: Answer,
    /// The moves for `(n, k)`, with n at most 128. `k` is 0 where the format has none.
    pub solution: Solve,
    pub extras: &'static [Extra],
}

/// What only some binaries have.
#[non_exhaustive]
pub enum Extra {
    /// `--counted`: the input starts with `T`.
    Counted,
    /// `--table`: writes the step report for `n`.
    Table(WriteTable),
    /// `--from` and `--to`: the number of moves between two states and the moves
    /// themselves, or what is wrong with the states. At least one is given.
    States(Between),
    /// `--on 1`: what stands in for `solution` and for `States` when 1 means on the bar.
    OnIsOne(Solve, Between),
    /// `--judge` and `--check`: the judges that ask this question, with the HDU problem first.
    Judges(&'static [Judge]),
    /// Where cases are pairs: the moves for `n` alone, given as the only argument. `k` is then 0.
    WithoutK(Solve),
    /// `title`, `rule` and `formula` in Simplified Chinese, for the help and the page.
    Chinese { title: &'static str, rule: &'static str, formula: &'static str },
}

pub(crate) type Solve = fn(u8, u8) -> Box<dyn Solution>;
pub(crate) type WriteTable = fn(u32, &mut dyn Write) -> io::Result<()>;
pub(crate) type Between =
    fn(Option<&str>, Option<&str>) -> Result<(u128, Box<dyn Solution>), String>;

/// A binary's `Extra`s, by name.
#[derive(Default)]
pub(crate) struct Extras {
    pub counted: bool,
    pub table: Option<WriteTable>,
    pub states: Option<Between>,
    pub on_is_one: Option<(Solve, Between)>,
    pub judges: &'static [Judge],
    pub without_k: Option<Solve>,
    chinese: Option<[&'static str; 3]>,
}

impl Problem {
    pub(crate) fn has(&self) -> Extras {
        let mut has = Extras::default();
        for extra in self.extras {
            match *extra {
                Extra::Counted => has.counted = true,
                Extra::Table(write) => has.table = Some(write),
                Extra::States(between) => has.states = Some(between),
                Extra::OnIsOne(solve, between) => has.on_is_one = Some((solve, between)),
                Extra::Judges(judges) => has.judges = judges,
                Extra::WithoutK(solve) => has.without_k = Some(solve),
                Extra::Chinese { title, rule, formula } => {
                    has.chinese = Some([title, rule, formula])
                }
            }
        }
        has
    }

    /// Its title, rule and formula. With no translation, they are English in both.
    pub(crate) fn texts(&self) -> [Words; 3] {
        let english = [self.title, self.rule, self.formula];
        let chinese = self.has().chinese.unwrap_or(english);
        std::array::from_fn(|at| Words { en: english[at].into(), zh: chinese[at].into() })
    }

    pub(crate) fn judge_ids(&self) -> String {
        Vec::from_iter(self.has().judges.iter().map(|judge| judge.id)).join(", ")
    }
}

/// The format in words.
pub(crate) fn describe(format: Format) -> Words {
    let case = if format.pairs { "n k (1 <= k <= n)" } else { "n" };
    match format.counted {
        true => words!("T, then T times {case}", "先是 T，然后是 T 组 {case}"),
        false => words!("{case}, until the input ends", "多组数据，每组为 {case}，直到输入结束"),
    }
}
