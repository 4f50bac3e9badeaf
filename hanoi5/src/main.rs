//! The formula is in `answer.rs`, and the short solutions are in `../solutions/`.

mod answer;
mod judges;
mod moves;

use puzzle_core::{Extra, Format, Natural, Problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzle_core::run(&Problem {
        name: "hanoi5",
        title: "HDU 1995: Tower of Hanoi V",
        rule: "Move the tower from peg A to peg C, one disk at a time, never onto a smaller one. \
               Disk 1 is the smallest.",
        formula: "the moves of disk k in the shortest solution, 2^(n-k)",
        format: Format { counted: true, pairs: true },
        example: (60, 1),
        answer: answer::answer,
        solution: moves::solution,
        extras: &[
            Extra::Judges(judges::ALL),
            Extra::WithoutK(moves::whole_solution),
            Extra::Chinese {
                title: "HDU 1995：汉诺塔V",
                rule: "把整座塔从 A 柱移到 C 柱。每次只能移动一个盘子，大盘不能放在小盘上面。\
                       1 号盘最小。",
                formula: "最短解法中 k 号盘移动的次数，2^(n-k)",
            },
        ],
    })
}
