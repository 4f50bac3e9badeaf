//! The formula is in `answer.rs`, and the short solutions are in `../solutions/`.

mod answer;
mod judges;
mod moves;

use puzzle_core::{Extra, Format, Natural, Problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzle_core::run(&Problem {
        name: "hanoi3",
        title: "HDU 2064: Tower of Hanoi III",
        rule: "Move the tower from peg A to peg C, one disk at a time, and only ever to a \
               neighbouring peg. No disk may lie on a smaller one.",
        formula: "the fewest moves, 3^n - 1",
        format: Format { counted: false, pairs: false },
        example: (12, 0),
        answer: answer::answer,
        solution: moves::solution,
        extras: &[
            Extra::Judges(judges::ALL),
            Extra::Chinese {
                title: "HDU 2064：汉诺塔III",
                rule: "把整座塔从 A 柱移到 C 柱。每次只能把一个盘子移到相邻的柱子上，\
                       大盘不能放在小盘上面。",
                formula: "最少步数，3^n - 1",
            },
        ],
    })
}
