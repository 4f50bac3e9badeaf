//! The judges that ask this question.

use puzzle_core::Judge;

pub const ALL: &[Judge] = &[Judge::new("hdu1995", "HDU 1995", 1..=60)
    .solved_by(include_str!("../solutions/hdu1995.c"), include_str!("../solutions/hdu1995.rs"))];
