//! The judges that ask this question.

use crate::hints;
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[Judge::new("hdu2064", "HDU 2064", 1..=35)
    .at(Site::HDU)
    .hinting(hints::HDU2064)
    .solved_by(include_str!("../solutions/hdu2064.c"), include_str!("../solutions/hdu2064.rs"))];
