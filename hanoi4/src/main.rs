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
        answer_source: include_str!("answer.rs"),
        solution: moves::solution,
        extras: &[Extra::Judges(judges::ALL)],
    })
}
