//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::judge::cases::Format;
use crate::judge::fault::quote;
use crate::problem::Problem;

pub fn source(problem: &Problem, format: Format, language: &str) -> Result<String, String> {
    match language {
        "rust" => Ok(rust::source(problem, format)),
        "c" => Ok(c::source(problem, format)),
        _ => Err(format!("--submit takes rust or c, found {}", quote(language))),
    }
}
