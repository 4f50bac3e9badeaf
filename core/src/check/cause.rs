//! The likely cause of a failure, where the evidence shows one.

use super::attempt::{Attempt, Ending};
use super::compare::Verdict;
use super::narrow::{Blame, Failure};
use super::plan::Plan;
use super::slip::slip_in_answer;
use crate::answer::case::Case;
use crate::words::Words;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    NarrowLong,
    I64OnLinux,
    I64Padding,
    NoClassMain,
    InPackage,
    OpensFile,
    StrayStatus,
    CountAsCase,
    CountNotInInput,
    MissedEnd,
    OnlyFirst,
    NoLineEnd,
    ExtraBlanks,
    /// With the time of a shorter run.
    TooSlow(Duration),
    /// With the number of cases.
    SmallArray(usize),
    LeftoverState,
    Prompt,
    Exponent,
    DecimalPoint,
    FloatingPoint,
    /// With the number of bits.
    Overflow(u32),
    PastModulus(u32),
    BelowZero(u32),
}

/// Runs the program on this input, and expects these cases' answers.
pub type Send<'s, 'a> = &'s dyn Fn(String, &[usize]) -> Result<Attempt<'a>, Words>;

pub struct Evidence<'e, 'a> {
    pub plan: &'a Plan<'a>,
    /// The whole run that failed first.
    pub failed: &'e Attempt<'a>,
    pub failure: &'e Failure<'a>,
    /// A call in the program that opens a file.
    pub file_call: Option<&'static str>,
    pub send: Send<'e, 'a>,
}

impl Evidence<'_, '_> {
    pub fn likely_cause(&self) -> Result<Option<Cause>, Words> {
        let Evidence { plan, failed, failure, .. } = *self;
        let Failure { attempt, blame, slow_part } = failure;
        let (verdict, output) = (attempt.verdict, &attempt.output);
        let is_wrong = verdict == Verdict::WrongAnswer;
        let has_one_word_each = output.words().len() == attempt.run.len();
        Ok(Some(if output.shows_i64_padding() {
            Cause::I64Padding
        } else if verdict == Verdict::PresentationError {
            let is_joined = failed.output.has_fewer_lines_than_answers();
            if is_joined { Cause::NoLineEnd } else { Cause::ExtraBlanks }
        } else if self.goes_on_past_the_end() {
            Cause::MissedEnd
        } else if self.opens_a_file()? {
            Cause::OpensFile
        } else if verdict == Verdict::TimeLimitExceeded {
            return Ok(slow_part.map(Cause::TooSlow));
        } else if *blame == Blame::Alone && has_stray_status(attempt) {
            Cause::StrayStatus
        } else if self.answers_the_count()? {
            Cause::CountAsCase
        } else if self.wants_a_count()? {
            Cause::CountNotInInput
        } else if is_wrong
            && attempt.run.len() > 1
            && failed.output.words() == failed.output.answers[..1]
        {
            Cause::OnlyFirst
        } else if *blame == (Blame::WholeRun { for_its_length: true }) {
            Cause::SmallArray(attempt.run.len())
        } else if is_wrong && *blame == Blame::AfterOthers && has_one_word_each {
            Cause::LeftoverState
        } else {
            let is_alone = is_wrong && attempt.run.len() == 1;
            return Ok(is_alone.then(|| slip_in_answer(plan, attempt)).flatten());
        }))
    }

    /// Whether every answer came right, and the program then acted as if there were more input.
    fn goes_on_past_the_end(&self) -> bool {
        let Attempt { output, ending, stderr, .. } = self.failed;
        let Some(surplus) = output.surplus() else { return false };
        let is_number =
            |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        match (ending, &surplus[..]) {
            (Ending::OutOfTime | Ending::TooMuchOutput, _) => surplus.iter().all(is_number),
            (Ending::Success, [one]) if self.plan.judge.ends_at_zero => is_number(one),
            // A failed read leaves the last n in place, or 0.
            (Ending::Success, [one]) => *one == "0" || Some(one) == output.answers.last(),
            (Ending::Success, _) => false,
            // What Python and Java say of a read past the end.
            _ => ["EOFError", "NoSuchElementException"].iter().any(|name| stderr.contains(name)),
        }
    }

    /// Whether it says that a file is missing, or opens one and so fails at once.
    fn opens_a_file(&self) -> Result<bool, Words> {
        let Attempt { run, output, stderr, ending, .. } = self.failed;
        let alone = &self.failure.attempt;
        let fails_at_once = alone.run == run[..1] && !alone.output.is_right_but_for_blanks();
        Ok(match self.file_call.filter(|_| fails_at_once) {
            Some("freopen") => true,
            // Any other file may be a log, unless the input makes no difference.
            Some(_) if *ending != Ending::OutOfTime => {
                (self.send)(String::new(), run)?.output.printed == output.printed
            }
            _ => ["FileNotFound", "NoSuchFile", "kind: NotFound"]
                .iter()
                .any(|sign| stderr.contains(sign)),
        })
    }

    /// Sends copies of the smallest case, and looks for the answer to their count before theirs.
    fn answers_the_count(&self) -> Result<bool, Words> {
        const COPIES: usize = 5;
        let plan = self.plan;
        if !plan.format.counted || plan.judge.rows > 0 {
            return Ok(false);
        }
        let smallest = &plan.trials[0];
        let k = if plan.format.pairs { smallest.case.n } else { 0 };
        let misread = plan.answer(Case { n: COPIES as u32, k });
        let output = (self.send)(plan.input(&[0; COPIES]), &[0; COPIES])?.output;
        let words = output.words();
        Ok(words.first() == Some(&&*misread)
            && words[1..].iter().take(COPIES - 1).all(|&word| word == smallest.answer))
    }

    /// Sends a few cases with their count before them. The very smallest would pass by luck.
    fn wants_a_count(&self) -> Result<bool, Words> {
        let plan = self.plan;
        let run = Vec::from_iter((10..plan.trials.len()).take(plan.judge.cases_a_run.min(4)));
        if plan.format.counted || run.is_empty() {
            return Ok(false);
        }
        let input = format!("{}\n{}", run.len(), plan.input(&run));
        Ok((self.send)(input, &run)?.output.right_answers() == run.len())
    }
}

/// Whether it ended by itself after the right answers, with no word of an error.
fn has_stray_status(attempt: &Attempt) -> bool {
    let Ending::Failure(status) = attempt.ending else { return false };
    // Windows reports a crash as a status that starts with C.
    let is_own = status.code().is_some_and(|code| code as u32 >> 28 != 0xc);
    is_own && attempt.stderr.is_empty() && attempt.output.is_right_but_for_blanks()
}

/// Why `javac` or `java` found no class to start, if that is what it `said`.
pub fn misnamed_class(source: &str, said: &str) -> Option<Cause> {
    let signs = ["is public, should be declared", "load main class", "Main method not found"];
    let has_package = source.lines().any(|line| line.trim_start().starts_with("package "));
    let cause = if has_package { Cause::InPackage } else { Cause::NoClassMain };
    signs.iter().any(|sign| said.contains(sign)).then_some(cause)
}
