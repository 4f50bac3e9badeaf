//! A C program that looks its answers up in a table, which the Rust formula fills.

use crate::answer::case::Format;
use crate::problem::{Problem, describe};

/// Covers all four HDU limits.
const LARGEST_N: u32 = 64;

const ONE_NUMBER: &str = "    puts(answers[n]);";
const PAIR: &str = r#"    if (!read_number(&k) || k < 1 || k > n) fail("k must be between 1 and n");
    puts(answers[n - k]);"#;

const UNTIL_END: &str = "    while (answer_case()) continue;";
const COUNTED: &str = r#"    unsigned long left;
    while (read_number(&left)) {
        for (; left > 0; left--) {
            if (!answer_case()) fail("the input ends before its last case");
        }
    }"#;

pub fn source(problem: &Problem, format: Format) -> String {
    let sizes = 0..=LARGEST_N - u32::from(format.pairs);
    let table: Vec<_> = sizes.map(|size| format!("    \"{}\"", (problem.answer)(size))).collect();
    let (variables, print) = if format.pairs { ("n, k", PAIR) } else { ("n", ONE_NUMBER) };
    format!(
        include_str!("template.c.txt"),
        name = problem.name,
        title = problem.title,
        formula = problem.formula,
        input = describe(format).en,
        largest = LARGEST_N,
        table = table.join(",\n"),
        variables = variables,
        print = print,
        cases = if format.counted { COUNTED } else { UNTIL_END },
    )
    .replace('\r', "")
}
