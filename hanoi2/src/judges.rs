//! The judges that ask this question.

use crate::hints;
use puzzle_core::{Judge, Site};

pub const ALL: &[Judge] = &[
    Judge::new("hdu1207", "HDU 1207", 1..=64)
        .at(Site::HDU)
        .hinting(hints::HDU1207)
        .solved_by(include_str!("../solutions/hdu1207.c"), include_str!("../solutions/hdu1207.rs")),
    Judge::new("uva10254", "UVa 10254", 0..=10_000)
        .at(Site::UVA)
        .sending_at_most(10_001)
        .hinting(hints::UVA10254)
        .solved_by(
            include_str!("../solutions/uva10254.c"),
            include_str!("../solutions/uva10254.rs"),
        ),
];
