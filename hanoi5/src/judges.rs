//! The judges that ask this question.

use crate::hints;
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu1995", "HDU 1995", 1..=60)
    .at(Site::HDU)
    .hinting(hints::HDU1995)
    .solved_by(include_str!("../solutions/hdu1995.c"), include_str!("../solutions/hdu1995.rs"))];
