//! Values -> words, in either language. This file has the report's lines in their order.

mod advice;
mod failure;
pub mod notes;
pub mod progress;
mod refusal;

use super::build::findings::{self, SLIPS, UNDEFINED};
use super::build::{Candidate, workshop::BUILD_TIME};
use super::diagnose::{Diagnosis, cause::Cause, crash};
use super::run::{Attempt, compare::Verdict, plan::Plan, process::Ending};
use crate::problem::site::Blanks;
use crate::words::{Locale, Words, words};

const MOST_COMPILER_LINES: usize = 3;

pub struct Report {
    pub is_accepted: bool,
    lines: Vec<Words>,
}

impl Report {
    pub fn accepted(plan: &Plan, candidate: &Candidate, attempts: &[Attempt]) -> Self {
        let count = plan.trials.len();
        let tried = match plan.is_complete {
            true => words!(
                "all {count} legal cases (checked on this computer)",
                "全部 {count} 组合法数据（在本机检查）"
            ),
            false => words!(
                "{count} cases, the edges and a seeded choice (checked on this computer)",
                "{count} 组边界数据和固定的随机数据（在本机检查）"
            ),
        };
        let verdict = Words::from(format!("Accepted on {}: ", plan.judge.name));
        let mut report = Report { is_accepted: true, lines: vec![verdict.and(tried)] };
        report.add_findings(&candidate.warnings(UNDEFINED), candidate);
        report.add_notes(notes::on_accepted(plan, attempts));
        report
    }

    pub fn not_built(plan: &Plan, candidate: &Candidate, cause: Option<Cause>) -> Self {
        let mut report = Report::failing("Compile Error", plan);
        report.add_cause(cause, plan, candidate);
        let limit = BUILD_TIME.as_secs();
        match candidate.build.ending {
            Ending::OutOfTime => report.lines.push(words!(
                "The compiler was still running after {limit}s.",
                "编译 {limit} 秒后仍未结束。"
            )),
            _ => report.add_findings(&candidate.build.errors(), candidate),
        }
        report
    }

    pub fn rejected(plan: &Plan, candidate: &Candidate, diagnosis: &Diagnosis) -> Self {
        let Diagnosis { narrowed, cause, sanitizer } = diagnosis;
        let Attempt { run, output, ending, stderr, verdict, .. } = &narrowed.smallest;
        let has_presentation_error = plan.judge.site.blanks != Blanks::Ignored;
        let name = match verdict {
            Verdict::PresentationError if has_presentation_error => "Presentation Error",
            Verdict::RuntimeError => "Runtime Error",
            Verdict::TimeLimitExceeded => "Time Limit Exceeded",
            Verdict::OutputLimitExceeded => "Output Limit Exceeded",
            _ => "Wrong Answer",
        };
        let mut report = Report::failing(name, plan);
        report.lines.extend(failure::values(plan, narrowed));
        let is_at_zero = run.iter().any(|&at| plan.is_doubtful(at));
        report.add_notes(plan.judge.hints.at_zero.filter(|_| is_at_zero));
        report.lines.extend(failure::ending(narrowed));
        report.lines.extend(failure::blame(plan, narrowed));
        let unexplained = report.lines.len();
        let error = match ending {
            Ending::Error(_) => crash::last_words(stderr),
            // A program that printed something may have got over its exception.
            _ if output.printed.is_empty() => crash::trace(stderr),
            _ => Vec::new(),
        };
        let error = error.into_iter().map(|line| quote(line, candidate));
        report.add(words!("stderr:   ", "错误输出："), error);
        report.add_cause(*cause, plan, candidate);
        let finding = findings::sanitizer(sanitizer, candidate.build.copy);
        let mut warnings = candidate.warnings(&[UNDEFINED, SLIPS].concat());
        warnings.truncate(MOST_COMPILER_LINES - usize::from(finding.is_some()));
        warnings.extend(finding);
        report.add_findings(&warnings, candidate);
        let is_unexplained = report.lines.len() == unexplained && !is_at_zero;
        if is_unexplained {
            report.lines.push(advice::no_cause(plan, candidate.language));
        }
        if is_unexplained && *verdict == Verdict::WrongAnswer {
            report.lines.push(words!(
                "Common mistakes are listed in the project's docs/wrong-answer.md, under Traps.",
                "常见错误见本项目 docs/zh-CN.md 里的易错点表。"
            ));
        }
        if !plan.is_named && matches!(cause, Some(Cause::PastModulus(_) | Cause::CountNotInInput)) {
            report.add_notes(plan.judge.hints.other_judge);
        }
        report
    }

    pub fn add_notes(&mut self, notes: impl IntoIterator<Item: Into<Words>>) {
        self.add(words!("Note: ", "注意："), notes);
    }

    pub fn text(self, locale: Locale) -> String {
        let lines = self.lines.into_iter().map(|line| line.said_in(locale));
        lines.map(|line| line.trim_end().to_string() + "\n").collect()
    }

    fn failing(verdict: &str, plan: &Plan) -> Self {
        let first = format!("{verdict} on {}", plan.judge.name);
        Report { is_accepted: false, lines: vec![first.into()] }
    }

    fn add(&mut self, label: Words, texts: impl IntoIterator<Item: Into<Words>>) {
        self.lines.extend(texts.into_iter().map(|text| label.clone().and(text.into())));
    }

    fn add_cause(&mut self, cause: Option<Cause>, plan: &Plan, candidate: &Candidate) {
        let text = cause.map(|cause| advice::cause(cause, plan, candidate.language));
        self.add(words!("Likely cause: ", "可能的原因："), text);
    }

    fn add_findings(&mut self, lines: &[String], candidate: &Candidate) {
        let lines = lines.iter().take(MOST_COMPILER_LINES).map(|line| quote(line, candidate));
        self.add(words!("compiler: ", "编译器："), lines);
    }
}

fn quote(line: &str, candidate: &Candidate) -> Words {
    failure::shorten(&candidate.as_users(line), failure::LONGEST_LINE)
}
