//! The judges that ask this question.

use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu2077", "HDU 2077", 1..=20)
    .at(Site::HDU)
    .solved_by(include_str!("../solutions/hdu2077.c"), include_str!("../solutions/hdu2077.rs"))];
