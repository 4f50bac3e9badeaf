//! `--submit`: one source file that a judge accepts.

mod c;
mod rust;

use crate::plain::cases::Format;
use crate::plain::fault::quote;
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub enum Language {
    C,
    Rust,
}

impl Language {
    pub fn parse(name: &str) -> Result<Self, String> {
        match name {
            "c" => Ok(Language::C),
            "rust" => Ok(Language::Rust),
            _ => Err(format!("--submit takes rust or c, found {}", quote(name))),
        }
    }
}

/// The file that serves any judge of this format.
pub fn general_file(problem: &Problem, format: Format, language: Language) -> String {
    match language {
        Language::C => c::source(problem, format),
        Language::Rust => rust::source(problem, format),
    }
}
