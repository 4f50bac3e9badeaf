//! The judges that ask this question.

use puzzle_core::Judge;

pub const ALL: &[Judge] = &[Judge::new("hdu2064", "HDU 2064", 1..=35)
    .solved_by(include_str!("../solutions/hdu2064.c"), include_str!("../solutions/hdu2064.rs"))];
