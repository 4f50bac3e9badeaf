//! The `--help` screen.

use super::options::*;
use crate::case::LIMIT;
use crate::problem::{Problem, describe};

const COLUMNS: usize = 79;

pub fn help(problem: &Problem) -> String {
    let Problem { name, title, formula, format, .. } = problem;
    let rule = wrap(problem.rule);
    let (n, k) = problem.example;
    let example = if format.pairs { format!("{n} {k}") } else { n.to_string() };
    let input = describe(*format);
    let answer = (problem.answer)(n - k);
    let options: String =
        offered(problem).into_iter().map(|flag| option_line(problem, flag)).collect();
    format!(
        "{title}
{rule}

Usage:   {name} [OPTIONS]            cases from standard input
         {name} [OPTIONS] FILE...    from each file; - is standard input
         {name} [OPTIONS] NUMBER...  the cases themselves, with no T
Input:   {input}; n is at most {LIMIT}
Output:  {formula}
Example: {name} {example} prints {answer}

{options}"
    )
}

fn option_line(problem: &Problem, flag: Flag) -> String {
    let short = flag.short.map(|short| format!("{short}, ")).unwrap_or_default();
    let usage = format!("{short}{} {}", flag.name, flag.value.unwrap_or_default());
    let effect = match flag {
        JUDGE => &format!("take a judge's form: {}", problem.judge_ids()),
        CHECK => "try your own solution; what follows goes to PROGRAM",
        SUBMIT => "print a file to submit; with --judge, a short one",
        MOVES => "print the moves in place of their number; n is at most 128",
        HTML => "print a web page that plays one case",
        COUNTED => "the input starts with T, the number of cases",
        TABLE => "print the step report",
        FROM => "start here, such as 101: a digit a ring, with ring 1 last",
        TO => "end here; by default --from is all on and --to all off",
        ON => "the digit for on the bar: 0 by default, but judges use 1",
        HELP => "print this help",
        _ => "print the version",
    };
    format!("  {usage:17}{effect}\n")
}

fn wrap(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COLUMNS => line.extend([" ", word]),
            _ => lines.push(word.to_string()),
        }
    }
    lines.join("\n")
}
