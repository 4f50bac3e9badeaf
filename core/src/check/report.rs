//! The verdict in words.

use super::attempt::Verdict;
use super::narrow::{Failure, SEARCH_TIME};
use super::plan::Plan;
use super::program::{Ending, TIME_LIMIT};
use crate::printable::printable;

const LONGEST_VALUE: usize = 68;
/// Room for two states of 65 rings, so that an overflow's input can be copied.
const LONGEST_INPUT: usize = 280;
const STDERR_LINES: usize = 4;

pub fn accepted(plan: &Plan) -> String {
    let tried = match plan.is_complete {
        true => format!("all {} legal cases", plan.trials.len()),
        false => format!("{} cases, the edges and a seeded choice", plan.trials.len()),
    };
    format!("Accepted on {}: {tried} (checked on this computer)\n", plan.judge.name)
}

pub fn rejected(plan: &Plan, failure: &Failure, cause: Option<&str>) -> String {
    let Failure { attempt, place, is_smallest } = failure;
    let (verdict, outcome) = (attempt.verdict, &attempt.outcome);
    let input = |place: usize| {
        shorten(&plan.trials[attempt.run[place]].text.trim_end().replace('\n', " "), LONGEST_INPUT)
    };
    let (expected, got) = (attempt.answers[*place], failure.got());
    let value = |text: &str| shorten(text, LONGEST_VALUE);
    let shown = match verdict {
        Verdict::PresentationError => [&(attempt.answers.join("\n") + "\n"), &outcome.stdout]
            .map(|whole| format!("\"{}\"", value(whole))),
        _ if got.is_empty() => [value(expected), "(nothing)".to_string()],
        _ => [value(expected), value(got)],
    };
    let mut lines = vec![
        format!("{} on {}", verdict.name(), plan.judge.name),
        format!("input:    {}", input(*place)),
        format!("expected: {}", shown[0]),
        format!("got:      {}", shown[1]),
    ];
    if verdict == Verdict::WrongAnswer && expected.len() > LONGEST_VALUE {
        let same = expected.bytes().zip(got.bytes()).take_while(|(a, b)| a == b).count();
        lines.push(format!("They differ from digit {} on.", same + 1));
    }
    match outcome.ending {
        Ending::OutOfTime => lines.push(format!("It was still running after {TIME_LIMIT:?}.")),
        Ending::TooMuchOutput => lines.push("It printed far more than was expected.".to_string()),
        Ending::Exited(status) if !status.success() => {
            lines.push(format!("It ended with {status}."));
            let said =
                Vec::from_iter(outcome.stderr.lines().filter(|line| !line.trim().is_empty()));
            let last = &said[said.len().saturating_sub(STDERR_LINES)..];
            lines.extend(
                last.iter().map(|line| format!("stderr:   {}", shorten(line, LONGEST_INPUT))),
            );
        }
        Ending::Exited(_) => {}
    }
    if !is_smallest {
        lines.push(format!(
            "A smaller case may fail too: the search stopped after {SEARCH_TIME:?}."
        ));
    } else if *place > 0 {
        let before = input(place - 1);
        lines.push(format!(
            "This case passes alone, and fails only after others. Before it came: {before}"
        ));
    } else if attempt.run.len() > 1 {
        lines.push("This case passes alone, and fails only together with others.".to_string());
    }
    lines.extend(cause.map(|cause| format!("Likely cause: {cause}")));
    lines.join("\n") + "\n"
}

/// `text` on one line, with its middle left out if it has over `most` characters.
fn shorten(text: &str, most: usize) -> String {
    let all: Vec<char> = text.chars().collect();
    if all.len() <= most {
        return printable(text);
    }
    let part = |part: &[char]| printable(&String::from_iter(part));
    let (start, end) = (part(&all[..most / 3]), part(&all[all.len() - most / 3..]));
    format!("{start}...{end} ({} characters)", all.len())
}
