//! Helpers and independent oracles. Nothing here uses the product's code.

pub mod compile;
pub mod count;
pub mod counted;
pub mod judge;
pub mod pipes;
pub mod programs;
pub mod random;
pub mod referee;
pub mod rules;
pub mod run;
pub mod slip;
pub mod towers;

/// What the shared tests need to know about the binary under test.
pub struct Subject {
    pub counted: bool,
    pub pairs: bool,
    /// The HDU problem comes first.
    pub judges: &'static [judge::Judge],
    /// The solutions in `tests/wrong` that are meant for these judges.
    pub slips: &'static [slip::Slip],
    /// The last size whose answer fits `u128`. A size is n, or n - k for pairs.
    pub last_in_u128: u32,
    /// The last size that `--html` takes.
    pub last_page: u32,
    /// 0 where the puzzle is no tower.
    pub pegs: u8,
    /// The options that not every binary has.
    pub extras: &'static [&'static str],
}
