//! Joins a problem's `answer.rs`, the reader and the big numbers into one file.

use crate::answer::case::Format;

/// In the order in which data flows, and then what serves every stage.
const MODULES: [(&str, &str); 12] = [
    ("decode", include_str!("../answer/reader/decode.rs")),
    ("text", include_str!("../answer/reader/text.rs")),
    ("pasted", include_str!("../answer/reader/pasted.rs")),
    ("heading", include_str!("../answer/reader/heading.rs")),
    ("number", include_str!("../answer/reader/number.rs")),
    ("cases", include_str!("../answer/reader/cases.rs")),
    ("general", include_str!("general.rs")),
    ("case", include_str!("../answer/case.rs")),
    ("natural", include_str!("../answer/natural/mod.rs")),
    ("drive", include_str!("../answer/reader/drive.rs")),
    ("characters", include_str!("../answer/reader/characters.rs")),
    ("fault", include_str!("../answer/reader/fault.rs")),
];
const WITHIN_NATURAL: [(&str, &str); 2] = [
    ("decimal", include_str!("../answer/natural/decimal.rs")),
    ("ntt", include_str!("../answer/natural/ntt.rs")),
];
/// Signs that mean the same without their spaces.
const SPACED: &[&str] = &[
    ", ", ": ", " {", "{ ", " }", " = ", " + ", " += ", " == ", " != ", " => ", " -> ", " | ",
    " - ", " && ", " || ", " * ", " % ", " <= ", " >= ",
];

pub fn source(name: &str, answer_source: &str, Format { counted, pairs }: Format) -> String {
    let mut shared = MODULES.map(module).join("\n\n");
    for inner in WITHIN_NATURAL {
        shared = shared.replace(&format!("pub mod {};", inner.0), &module(inner));
    }
    format!(
        r#"mod answer {{
{answer_source}}}

fn main() -> std::process::ExitCode {{
    let format = case::Format {{ counted: {counted}, pairs: {pairs} }};
    general::main("{name}", format, answer::answer)
}}

// The rest is the same for every problem: input, output and big numbers.

pub use natural::Natural;

{shared}
"#
    )
    .replace('\r', "")
}

/// The file must fit 32 KiB, so a module keeps only its first comment, and a paragraph is one line.
fn module((name, source): (&str, &str)) -> String {
    let mut lines = source.lines().map(str::trim);
    let mut text = format!("pub mod {name} {{\n{}", lines.next().unwrap_or_default());
    for line in lines.filter(|line| !line.starts_with("//")) {
        if line.is_empty() {
            text.push('\n');
        } else if text.ends_with(char::is_alphanumeric) {
            text.push(' ');
        }
        text += &tightened(line);
    }
    text + "\n}"
}

fn tightened(line: &str) -> String {
    // From a quote on, a space may be text.
    let (code, rest) = line.split_at(line.find(['"', '\'']).unwrap_or(line.len()));
    SPACED.iter().fold(code.to_string(), |code, sign| code.replace(sign, sign.trim())) + rest
}
