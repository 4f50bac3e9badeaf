//! What the help and the page say of the problem, and what the options call.

use crate::{judges, moves};
use puzzle_core::{About, Phrase};

pub const ABOUT: About = About {
    name: "hanoi5",
    title: Phrase { en: "HDU 1995: Tower of Hanoi V", zh: "HDU 1995：汉诺塔V" },
    rule: Phrase {
        en: "Move the tower from peg A to peg C, one disk at a time, never onto a smaller one. \
             Disk 1 is the smallest.",
        zh: "把整座塔从 A 柱移到 C 柱。每次只能移动一个盘子，大盘不能放在小盘上面。\
             1 号盘最小。",
    },
    formula: Phrase {
        en: "the moves of disk k in the shortest solution, 2^(n-k)",
        zh: "最短解法中 k 号盘移动的次数，2^(n-k)",
    },
    example: (60, 1),
    judges: judges::ALL,
    moves: moves::shortest,
    offers_counted: false,
    table: None,
    between: None,
};
