//! The formula is in `answer.rs`, and the short solutions are in `../solutions/`.

mod answer;
mod judges;
mod moves;

use puzzle_core::{Extra, Format, Natural, Problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzle_core::run(&Problem {
        name: "hanoi4",
        title: "HDU 2077: Tower of Hanoi IV",
        rule: "Move the tower from peg A to peg C, one disk at a time, and only ever to a \
               neighbouring peg. Only the largest disk may lie on smaller ones, and nothing may \
               be put on it while it does.",
        formula: "the fewest moves, 3^(n-1) + 1",
        format: Format { counted: true, pairs: false },
        example: (10, 0),
        answer: answer::answer,
        solution: moves::solution,
        extras: &[
            Extra::Judges(judges::ALL),
            Extra::Chinese {
                title: "HDU 2077：汉诺塔IV",
                rule: "把整座塔从 A 柱移到 C 柱。每次只能把一个盘子移到相邻的柱子上。\
                       只有最大的盘子可以放在小盘上面，这时它上面不能再放盘子。",
                formula: "最少步数，3^(n-1) + 1",
            },
        ],
    })
}
