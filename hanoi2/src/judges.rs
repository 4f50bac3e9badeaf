//! The judges that ask this question.

use puzzle_core::Judge;

pub const ALL: &[Judge] = &[
    Judge::new("hdu1207", "HDU 1207", 1..=64)
        .solved_by(include_str!("../solutions/hdu1207.c"), include_str!("../solutions/hdu1207.rs")),
    Judge::new("uva10254", "UVa 10254", 0..=10_000).solved_by(
        include_str!("../solutions/uva10254.c"),
        include_str!("../solutions/uva10254.rs"),
    ),
];
