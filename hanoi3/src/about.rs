//! What the help and the page say of the problem, and what the options call.

use crate::{judges, moves};
use puzzle_core::{About, Phrase};

pub const ABOUT: About = About {
    name: "hanoi3",
    title: Phrase { en: "HDU 2064: Tower of Hanoi III", zh: "HDU 2064：汉诺塔III" },
    rule: Phrase {
        en: "Move the tower from peg A to peg C, one disk at a time, and only ever to a \
             neighbouring peg. No disk may lie on a smaller one.",
        zh: "把整座塔从 A 柱移到 C 柱。每次只能把一个盘子移到相邻的柱子上，\
             大盘不能放在小盘上面。",
    },
    formula: Phrase { en: "the fewest moves, 3^n - 1", zh: "最少步数，3^n - 1" },
    example: (12, 0),
    judges: judges::ALL,
    moves: moves::shortest,
    offers_counted: false,
    table: None,
    between: None,
};
