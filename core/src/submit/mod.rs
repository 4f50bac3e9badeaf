//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::answer::case::Format;
use crate::answer::reader::fault::quote;
use crate::problem::Problem;
use crate::problem::judge::Judge;

/// The judge's short solution, or else the general file, which serves any judge of this format.
pub fn file(
    language: &str,
    problem: &Problem,
    format: Format,
    judge: Option<&Judge>,
) -> Result<String, String> {
    let is_c = match language.to_ascii_lowercase().as_str() {
        "c" | "cpp" | "c++" => true,
        "rust" | "rs" => false,
        _ => return Err(format!("--submit takes rust or c, found {}", quote(language))),
    };
    let (source, name, open, close) = match judge {
        Some(judge) => return Ok(if is_c { judge.c } else { judge.rust }.to_string()),
        None if is_c => (c::source(problem, format), "c", "/*", " */"),
        None => (rust::source(problem.name, problem.answer_source, format), "rust", "//", ""),
    };
    let command = |judge: &Judge| format!("{} --judge {} --submit {name}", problem.name, judge.id);
    let pointer = |judge| format!("{open} For a short solution: {}{close}\n", command(judge));
    Ok(String::from_iter(problem.has().judges.iter().map(pointer)) + &source)
}
