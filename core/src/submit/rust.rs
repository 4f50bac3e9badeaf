//! Joins a problem's `answer.rs`, the reader and the big numbers into one file.

use crate::case::Format;

/// The size that the file keeps to, counted with CRLF.
const MOST_BYTES: usize = 32 * 1024;

/// In the order in which data flows, and then what serves every stage.
const MODULES: [(&str, &str); 12] = [
    ("decode", include_str!("../reader/decode.rs")),
    ("text", include_str!("../reader/text.rs")),
    ("pasted", include_str!("../reader/pasted.rs")),
    ("heading", include_str!("../reader/heading.rs")),
    ("number", include_str!("../reader/number.rs")),
    ("cases", include_str!("../reader/cases.rs")),
    ("general", include_str!("general.rs")),
    ("case", include_str!("../case.rs")),
    ("natural", include_str!("../natural/mod.rs")),
    ("drive", include_str!("../reader/drive.rs")),
    ("characters", include_str!("../reader/characters.rs")),
    ("fault", include_str!("../reader/fault.rs")),
];
const WITHIN_NATURAL: [(&str, &str); 2] = [
    ("decimal", include_str!("../natural/decimal.rs")),
    ("ntt", include_str!("../natural/ntt.rs")),
];

/// The shared half loses its indentation if room is short, so no source need ever be squeezed.
pub fn source(name: &str, answer_source: &str, format: Format) -> String {
    let file = join(name, answer_source, format, "\t");
    match file.len() + file.lines().count() <= MOST_BYTES {
        true => file,
        false => join(name, answer_source, format, ""),
    }
}

fn join(name: &str, answer_source: &str, format: Format, indent: &str) -> String {
    let Format { counted, pairs } = format;
    let module = |source| module(source, indent);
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

/// Of the comments only the first line stays.
fn module((name, source): (&str, &str), indent: &str) -> String {
    let reindent = |line: &str| {
        let code = line.trim_start_matches("    ");
        format!("{}{code}\n", indent.repeat((line.len() - code.len()) / 4))
    };
    let mut lines = source.lines();
    let summary = lines.next().unwrap_or_default();
    let code: String =
        lines.filter(|line| !line.trim_start().starts_with("//")).map(reindent).collect();
    format!("pub mod {name} {{\n{summary}\n{code}}}")
}
