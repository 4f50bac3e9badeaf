//! The formula is in `answer.rs`, and the short solutions are in `../solutions/`.

mod answer;
mod judges;
mod moves;

use puzzle_core::{Extra, Format, Natural, Problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzle_core::run(&Problem {
        name: "hanoi2",
        title: "HDU 1207: Tower of Hanoi II",
        rule: "Move the tower from peg A to peg D, one disk at a time, with four pegs to use. \
               No disk may lie on a smaller one.",
        formula: "the fewest moves, F(n) = min over r of 2F(r) + 2^(n-r) - 1",
        format: Format { counted: false, pairs: false },
        example: (64, 0),
        answer: answer::answer,
        solution: moves::solution,
        extras: &[
            Extra::Judges(judges::ALL),
            Extra::Chinese {
                title: "HDU 1207：汉诺塔II",
                rule: "共有四根柱子，把整座塔从 A 柱移到 D 柱。每次只能移动一个盘子，\
                       大盘不能放在小盘上面。",
                formula: "最少步数，F(n) 是 2F(r) + 2^(n-r) - 1 的最小值",
            },
        ],
    })
}
