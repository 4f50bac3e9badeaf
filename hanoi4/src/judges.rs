//! The judges that ask this question.

use puzzle_core::Judge;

pub const ALL: &[Judge] = &[Judge::new("hdu2077", "HDU 2077", 1..=20)
    .solved_by(include_str!("../solutions/hdu2077.c"), include_str!("../solutions/hdu2077.rs"))];
