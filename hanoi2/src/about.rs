//! What the help and the page say of the problem, and what the options call.

use crate::{judges, moves};
use puzzle_core::{About, Phrase};

pub const ABOUT: About = About {
    name: "hanoi2",
    title: Phrase { en: "HDU 1207: Tower of Hanoi II", zh: "HDU 1207：汉诺塔II" },
    rule: Phrase {
        en: "Move the tower from peg A to peg D, one disk at a time, with four pegs to use. \
             No disk may lie on a smaller one.",
        zh: "共有四根柱子，把整座塔从 A 柱移到 D 柱。每次只能移动一个盘子，\
             大盘不能放在小盘上面。",
    },
    formula: Phrase {
        en: "the fewest moves, F(n) = min over r of 2F(r) + 2^(n-r) - 1",
        zh: "最少步数，F(n) 是 2F(r) + 2^(n-r) - 1 的最小值",
    },
    example: (64, 0),
    judges: judges::ALL,
    moves: moves::shortest,
    offers_counted: false,
    table: None,
    between: None,
};
