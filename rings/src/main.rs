//! The formula is in `answer.rs`, and the short solutions are in `../solutions/`.

mod answer;
mod judges;
mod moves;
mod position;
mod table;

use puzzle_core::{Extra, Format, Natural, Problem};
use std::process::ExitCode;

fn main() -> ExitCode {
    puzzle_core::run(&Problem {
        name: "rings",
        title: "Chinese rings",
        rule: "Ring 1 can always slide on or off the bar. Any other ring can move only when the \
               ring just before it is on the bar and all the rings before that one are off.",
        formula: "the fewest moves that take all n rings off, 2^(n+1) / 3 rounded down",
        format: Format { counted: false, pairs: false },
        example: (9, 0),
        answer: answer::answer,
        solution: moves::solution::<'0'>,
        extras: &[
            Extra::Judges(judges::ALL),
            Extra::Counted,
            Extra::Table(table::write),
            Extra::States(moves::between::<'0'>),
            Extra::OnIsOne(moves::solution::<'1'>, moves::between::<'1'>),
            Extra::Chinese {
                title: "九连环",
                rule: "第 1 环随时可以取下或套上。其他的环，只有当它前一个环在杆上、\
                       更前面的环都已取下时，才能取下或套上。",
                formula: "取下全部 n 个环的最少步数，2^(n+1) / 3 向下取整",
            },
        ],
    })
}
