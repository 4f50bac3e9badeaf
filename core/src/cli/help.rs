//! The `--help` screen.

use super::command::{judge_ids, offered};
use super::options::Flag;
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
    let spec = flag.spec();
    let short = spec.short.map(|short| format!("{short}, ")).unwrap_or_default();
    let usage = format!("{short}{} {}", spec.name, spec.value.unwrap_or_default());
    match flag {
        Flag::Judge => format!("  {usage:17}{} {}\n", spec.help, judge_ids(problem)),
        _ => format!("  {usage:17}{}\n", spec.help),
    }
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
