//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::answer::case::Format;
use crate::answer::reader::fault::quote;
use crate::problem::Problem;
use crate::problem::judge::Judge;

#[derive(Clone, Copy)]
pub enum Submission {
    C,
    Rust,
}

impl Submission {
    pub fn parse(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "c" | "cpp" | "c++" => Ok(Submission::C),
            "rust" | "rs" => Ok(Submission::Rust),
            _ => Err(format!("--submit takes rust or c, found {}", quote(name))),
        }
    }
}

pub fn short_solution(judge: &Judge, submission: Submission) -> &'static str {
    match submission {
        Submission::C => judge.c,
        Submission::Rust => judge.rust,
    }
}

/// The file that serves any judge of this format.
pub fn general_file(problem: &Problem, format: Format, submission: Submission) -> String {
    let (name, open, close) = match submission {
        Submission::C => ("c", "/*", " */"),
        Submission::Rust => ("rust", "//", ""),
    };
    let pointer = |judge: &Judge| {
        format!(
            "{open} For a short solution: {} --judge {} --submit {name}{close}\n",
            problem.name, judge.id
        )
    };
    let pointers: String = problem.has().judges.iter().map(pointer).collect();
    pointers
        + &match submission {
            Submission::C => c::source(problem, format),
            Submission::Rust => rust::source(problem.name, problem.answer_source, format),
        }
}
