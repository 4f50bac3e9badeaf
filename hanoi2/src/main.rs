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
        answer_source: include_str!("answer.rs"),
        solution: moves::solution,
        extras: &[Extra::Judges(judges::ALL)],
    })
}
