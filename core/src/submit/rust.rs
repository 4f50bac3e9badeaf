//! Joins a problem's `answer.rs` and the `judge` module into one file.

use crate::judge::cases::Format;
use crate::problem::Problem;

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../judge/", $name, ".rs")))),*] };
}

const MODULES: [(&str, &str); 10] = sources!(
    "cases",
    "decimal",
    "fast",
    "fault",
    "heading",
    "natural",
    "number",
    "output",
    "text",
    "transform"
);

pub fn source(problem: &Problem, format: Format) -> String {
    let Problem { name, answer_source, .. } = problem;
    let mut judge = include_str!("../judge/mod.rs").to_string();
    for (module, text) in MODULES {
        judge = judge.replace(&format!("mod {module};"), &format!("mod {module} {{\n{text}}}"));
    }
    let file = format!(
        "mod answer {{
{answer_source}}}

fn main() -> std::process::ExitCode {{
    let format = judge::cases::{format:?};
    judge::main({name:?}, format, answer::answer)
}}

// The rest is the same for every problem: input, output and big numbers.

pub use judge::natural::Natural;

pub mod judge {{
{judge}}}
"
    );
    file.lines().map(indent_with_tabs).collect()
}

/// Tabs keep the file under 32 KiB with all its comments.
fn indent_with_tabs(line: &str) -> String {
    let code = line.trim_start_matches("    ");
    format!("{}{code}\n", "\t".repeat((line.len() - code.len()) / 4))
}
