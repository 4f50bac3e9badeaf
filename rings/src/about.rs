//! What the help and the page say of the problem, and what the options call.

use crate::{judges, moves, table};
use puzzle_core::{About, Phrase};

pub const ABOUT: About = About {
    name: "rings",
    title: Phrase { en: "Chinese rings", zh: "九连环" },
    rule: Phrase {
        en: "Ring 1 can always slide on or off the bar. Any other ring can move only when the \
             ring just before it is on the bar and all the rings before that one are off.",
        zh: "第 1 环随时可以取下或套上。其他的环，只有当它前一个环在杆上、\
             更前面的环都已取下时，才能取下或套上。",
    },
    formula: Phrase {
        en: "the fewest moves that take all n rings off, 2^(n+1) / 3 rounded down",
        zh: "取下全部 n 个环的最少步数，2^(n+1) / 3 向下取整",
    },
    example: (9, 0),
    judges: judges::ALL,
    moves: moves::shortest,
    offers_counted: true,
    table: Some(table::write),
    between: Some(moves::between),
};
