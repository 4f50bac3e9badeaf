//! The report's lines, and their order.

use super::attempt::Ending;
use super::compare::Verdict;
use super::narrow::{Blame, Failure};
use super::plan::Plan;
use super::wording;
use crate::printable::printable;
use crate::words::{Locale, Words};
use std::time::Duration;

const LONGEST_VALUE: usize = 68;
/// Room for two states of 65 rings, so that an overflow's input can be copied.
const LONGEST_LINE: usize = 280;
/// A longer run's cases are not listed.
const MOST_LISTED: usize = 12;

/// A line below `got:`.
pub enum Remark {
    DiffersFrom(usize),
    Ended(Ending),
    BuildOutOfTime,
    SmallerMayFail,
    OneMayFail,
    After(Words),
    Cases(Words),
    Stderr(Words),
    Compiler(Words),
    Cause(Words),
    Trap(Words),
    Note(Note),
}

pub enum Note {
    NoLastLineEnd,
    Slow(Duration),
    OwnLong,
    WindowsOnly(&'static str),
    LateOption(&'static str),
    Hint(Words),
}

pub struct Report {
    pub is_accepted: bool,
    lines: Vec<Words>,
}

impl Report {
    pub fn accepted(plan: &Plan) -> Self {
        let verdict = Words::from(format!("Accepted on {}: ", plan.judge.name));
        Report { is_accepted: true, lines: vec![verdict.and(wording::tried(plan))] }
    }

    pub fn not_built(plan: &Plan) -> Self {
        Report::failing("Compile Error", plan)
    }

    pub fn rejected(plan: &Plan, failure: &Failure) -> Self {
        let Failure { attempt, blame, .. } = failure;
        let name = match attempt.verdict {
            Verdict::PresentationError => "Presentation Error",
            Verdict::RuntimeError => "Runtime Error",
            Verdict::TimeLimitExceeded => "Time Limit Exceeded",
            Verdict::OutputLimitExceeded => "Output Limit Exceeded",
            Verdict::WrongAnswer | Verdict::Accepted => "Wrong Answer",
        };
        let mut report = Report::failing(name, plan);
        let cases = |run: &[usize]| {
            let texts = run.iter().map(|&at| plan.trials[at].text.trim_end().replace('\n', " "));
            line(&Vec::from_iter(texts).join("; "))
        };
        let (earlier, last) = attempt.run.split_at(attempt.run.len() - 1);
        if failure.has_a_case() {
            report.label("input:", cases(last));
            report.show_values(failure);
        } else {
            report.label("input:", wording::whole_run(attempt.run.len()));
        }
        report.add((attempt.ending != Ending::Success).then_some(Remark::Ended(attempt.ending)));
        report.add(match blame {
            Blame::Alone => None,
            Blame::AfterOthers => Some(Remark::After(cases(earlier))),
            Blame::WholeRun { .. } => {
                (attempt.run.len() <= MOST_LISTED).then(|| Remark::Cases(cases(&attempt.run)))
            }
            Blame::SearchStopped if earlier.is_empty() => Some(Remark::SmallerMayFail),
            Blame::SearchStopped => Some(Remark::OneMayFail),
        });
        report
    }

    pub fn add(&mut self, remarks: impl IntoIterator<Item = Remark>) {
        self.lines.extend(remarks.into_iter().map(wording::remark));
    }

    pub fn text(self, locale: Locale) -> String {
        self.lines
            .into_iter()
            .map(|line| line.said_in(locale).trim_end().to_string() + "\n")
            .collect()
    }

    fn failing(verdict: &str, plan: &Plan) -> Self {
        Report {
            is_accepted: false,
            lines: vec![format!("{verdict} on {}", plan.judge.name).into()],
        }
    }

    fn label(&mut self, label: &str, value: Words) {
        self.lines.push(Words::from(format!("{label:10}")).and(value));
    }

    fn show_values(&mut self, Failure { attempt, .. }: &Failure) {
        let (expected, got) = attempt.output.last_pair();
        let value = |text: &str| shorten(text, LONGEST_VALUE);
        let quote = || Words::from('"'.to_string());
        let [wanted, printed] = match attempt.verdict {
            Verdict::PresentationError => [&format!("{expected}\n"), &attempt.output.printed]
                .map(|whole| quote().and(value(whole)).and(quote())),
            _ if got.is_empty() => [value(expected), wording::nothing()],
            _ => [value(expected), value(got)],
        };
        self.label("expected:", wanted);
        self.label("got:", printed);
        if attempt.verdict == Verdict::WrongAnswer && expected.len() > LONGEST_VALUE {
            let same = expected.bytes().zip(got.bytes()).take_while(|(a, b)| a == b).count();
            self.add([Remark::DiffersFrom(same + 1)]);
        }
    }
}

/// A line of someone else's text.
pub fn line(text: &str) -> Words {
    shorten(text, LONGEST_LINE)
}

/// `text` on one line, with its middle left out if it has over `most` characters.
fn shorten(text: &str, most: usize) -> Words {
    let all: Vec<char> = text.chars().collect();
    if all.len() <= most {
        return printable(text).into();
    }
    let part = |part: &[char]| printable(&String::from_iter(part));
    wording::shortened(&part(&all[..most / 3]), &part(&all[all.len() - most / 3..]), all.len())
}
