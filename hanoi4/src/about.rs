//! What the help and the page say of the problem, and what the options call.

use crate::{judges, moves};
use puzzle_core::{About, Phrase};

pub const ABOUT: About = About {
    name: "hanoi4",
    title: Phrase { en: "HDU 2077: Tower of Hanoi IV", zh: "HDU 2077：汉诺塔IV" },
    rule: Phrase {
        en: "Move the tower from peg A to peg C, one disk at a time, and only ever to a \
             neighbouring peg. Only the largest disk may lie on smaller ones, and nothing may \
             be put on it while it does.",
        zh: "把整座塔从 A 柱移到 C 柱。每次只能把一个盘子移到相邻的柱子上。\
             只有最大的盘子可以放在小盘上面，这时它上面不能再放盘子。",
    },
    formula: Phrase { en: "the fewest moves, 3^(n-1) + 1", zh: "最少步数，3^(n-1) + 1" },
    example: (10, 0),
    judges: judges::ALL,
    moves: moves::shortest,
    offers_counted: false,
    table: None,
    between: None,
};
