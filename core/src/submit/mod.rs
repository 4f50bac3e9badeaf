//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::answer::case::Format;
use crate::answer::reader::fault::quote;
use crate::problem::Problem;
use crate::problem::judge::Judge;

enum Language {
    C,
    Rust,
}

/// The judge's short solution, or else the general file, which serves any judge of this format.
pub fn file(
    language: &str,
    problem: &Problem,
    format: Format,
    judge: Option<&Judge>,
) -> Result<String, String> {
    let language = match language.to_ascii_lowercase().as_str() {
        "c" | "cpp" | "c++" => Language::C,
        "rust" | "rs" => Language::Rust,
        _ => return Err(format!("--submit takes rust or c, found {}", quote(language))),
    };
    Ok(match (language, judge) {
        (Language::C, Some(judge)) => judge.c.to_string(),
        (Language::Rust, Some(judge)) => judge.rust.to_string(),
        (Language::C, None) => {
            pointers(problem, |text| format!("/* {text} c */\n")) + &c::source(problem, format)
        }
        (Language::Rust, None) => {
            pointers(problem, |text| format!("// {text} rust\n"))
                + &rust::source(problem.name, problem.answer_source, format)
        }
    })
}

/// A `comment` for each judge, which ends the command with its language.
fn pointers(problem: &Problem, comment: fn(String) -> String) -> String {
    let text = |id| format!("For a short solution: {} --judge {id} --submit", problem.name);
    problem.has().judges.iter().map(|judge| comment(text(judge.id))).collect()
}
