//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::answer::case::Format;
use crate::answer::reader::fault::quote;
use crate::problem::Problem;
use crate::problem::judge::Judge;

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Rust,
}

impl Language {
    pub fn parse(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "c" | "cpp" | "c++" => Ok(Language::C),
            "rust" | "rs" => Ok(Language::Rust),
            _ => Err(format!("--submit takes rust or c, found {}", quote(name))),
        }
    }
}

pub fn short_solution(judge: &Judge, language: Language) -> &'static str {
    match language {
        Language::C => judge.c,
        Language::Rust => judge.rust,
    }
}

/// The file that serves any judge of this format.
pub fn general_file(problem: &Problem, format: Format, language: Language) -> String {
    let (name, open, close) = match language {
        Language::C => ("c", "/*", " */"),
        Language::Rust => ("rust", "//", ""),
    };
    let pointer = |judge: &Judge| {
        format!(
            "{open} For a short solution: {} --judge {} --submit {name}{close}\n",
            problem.name, judge.id
        )
    };
    let pointers: String = problem.judges().iter().map(pointer).collect();
    pointers
        + &match language {
            Language::C => c::source(problem, format),
            Language::Rust => rust::source(problem.name, problem.answer_source, format),
        }
}
