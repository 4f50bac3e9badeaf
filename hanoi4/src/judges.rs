//! The judges that ask this question.

use crate::hints;
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu2077", "HDU 2077", 1..=20)
    .at(Site::HDU)
    .hinting(hints::HDU2077)
    .solved_by(include_str!("../solutions/hdu2077.c"), include_str!("../solutions/hdu2077.rs"))];
