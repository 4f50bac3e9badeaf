//! The judges that ask about the rings.

use crate::answers::{MODULUS, count_modulo, moves_between, moves_to_all_off};
use crate::hints;
use puzzle_core::{Judge, Site, Variant};

pub const ALL: &[Judge] = &[HDU2842, P4461, POJ1090, POJ1832];

const HDU2842: Judge = Judge {
    id: "hdu2842",
    name: "HDU 2842",
    site: Site::HDU,
    limits: 1..=1_000_000_000,
    variant: Variant {
        ends_at_zero: true,
        other_answer: Some(count_modulo),
        modulus: Some(MODULUS),
        ..Variant::PLAIN
    },
    hints: hints::HDU2842,
    c: include_str!("../solutions/hdu2842.c"),
    rust: include_str!("../solutions/hdu2842.rs"),
};

const P4461: Judge = Judge {
    id: "p4461",
    name: "Luogu P4461",
    site: Site::LUOGU,
    limits: 1..=100_000,
    variant: Variant { adds_count: true, cases_a_run: 10, ..Variant::PLAIN },
    hints: hints::P4461,
    c: include_str!("../solutions/p4461.c"),
    rust: include_str!("../solutions/p4461.rs"),
};

const POJ1090: Judge = Judge {
    id: "poj1090",
    name: "POJ 1090",
    site: Site::POJ,
    limits: 1..=1000,
    variant: Variant {
        cases_a_run: 1,
        rows: 1,
        other_answer: Some(moves_to_all_off),
        ..Variant::PLAIN
    },
    hints: hints::POJ1090,
    c: include_str!("../solutions/poj1090.c"),
    rust: include_str!("../solutions/poj1090.rs"),
};

const POJ1832: Judge = Judge {
    id: "poj1832",
    name: "POJ 1832",
    site: Site::POJ,
    limits: 0..=127,
    variant: Variant {
        adds_count: true,
        cases_a_run: 100,
        rows: 2,
        other_answer: Some(moves_between),
        ..Variant::PLAIN
    },
    hints: hints::POJ1832,
    c: include_str!("../solutions/poj1832.c"),
    rust: include_str!("../solutions/poj1832.rs"),
};
