//! The likely cause of a failure, where the evidence shows one. It is decided only here.

use super::narrow::{Blame, Narrowed};
use super::{evidence::Evidence, slip};
use crate::check::build::{Candidate, dialect, findings, language::Language};
use crate::check::run::{Attempt, compare::Verdict, plan::Plan, process::Ending, refusal::Refusal};

#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    NarrowLong,
    I64OnLinux,
    I64Padding,
    /// With the name that Windows lacks.
    LinuxOnly(&'static str),
    NoClassMain,
    InPackage,
    OpensFile,
    StrayStatus,
    /// With its place in the judge's list.
    WrongFormula(usize),
    FailsAtZero,
    CountAsCase,
    CountNotInInput,
    MissedEnd,
    OnlyFirst,
    NoLineEnd,
    ExtraBlanks,
    TooSlow,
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

pub fn of_build(plan: &Plan, candidate: &Candidate) -> Result<Option<Cause>, Refusal> {
    Ok(match candidate.build.ending != Ending::OutOfTime && candidate.lenient()?.is_some() {
        true => Some(sites_difference(plan)),
        false => lost_name(candidate)?.or(misnamed_class(candidate, &candidate.build.messages)),
    })
}

/// The first that fits is taken.
pub(super) fn of_run(evidence: &Evidence) -> Result<Option<Cause>, Refusal> {
    let Evidence { runner, candidate, narrowed } = *evidence;
    let (plan, Narrowed { whole, smallest, blame, .. }) = (runner.plan, narrowed);
    let Attempt { run, output, stderr, verdict, ending, .. } = smallest;
    let (is_wrong, is_late) = (*verdict == Verdict::WrongAnswer, *ending == Ending::OutOfTime);
    Ok(Some(if run.iter().any(|&at| plan.is_doubtful(at)) {
        // A note explains a failure at n = 0, which would pass for state left behind.
        return Ok(None);
    } else if let Some(cause) = misnamed_class(candidate, stderr) {
        cause
    } else if !is_late && evidence.passes_leniently()? {
        // A timeout leaves no time for that build.
        sites_difference(plan)
    } else if output.shows_i64_padding() {
        match candidate.source() {
            None => Cause::I64Padding,
            Some(_) => return Ok((!plan.judge.site.runs_windows).then_some(Cause::I64OnLinux)),
        }
    } else if *verdict == Verdict::PresentationError {
        if whole.output.lacks_a_line_end() { Cause::NoLineEnd } else { Cause::ExtraBlanks }
    } else if evidence.goes_on_past_the_end() {
        Cause::MissedEnd
    } else if evidence.opens_a_file()? {
        Cause::OpensFile
    } else if is_late && evidence.stumbles_at_zero()? {
        Cause::FailsAtZero
    } else if is_late {
        return Ok(evidence.passes_with_less().then_some(Cause::TooSlow));
    } else if *blame == Blame::Alone && evidence.has_stray_status() {
        Cause::StrayStatus
    } else if let Some(place) = evidence.wrong_formula()? {
        Cause::WrongFormula(place)
    } else if evidence.answers_the_count()? {
        Cause::CountAsCase
    } else if evidence.wants_a_count()? {
        Cause::CountNotInInput
    } else if evidence.stumbles_at_zero()? {
        Cause::FailsAtZero
    } else if is_wrong && run.len() > 1 && whole.output.words() == whole.output.answers[..1] {
        Cause::OnlyFirst
    } else if *blame == Blame::RunLength {
        Cause::SmallArray(run.len())
    } else if is_wrong && *blame == Blame::AfterOthers && output.words().len() == run.len() {
        Cause::LeftoverState
    } else {
        return Ok(of_answer(plan, smallest).filter(|_| is_wrong && run.len() == 1));
    }))
}

/// What one case shows by the form and the digits of its answer.
fn of_answer(plan: &Plan, alone: &Attempt) -> Option<Cause> {
    let (place, (expected, got)) = (alone.run[0], alone.output.last_pair());
    let first = alone.output.words().first().and_then(|word| word.parse::<i128>().ok());
    let rounding = slip::is_rounded(&plan.trials[place], got).then_some(Cause::FloatingPoint);
    match plan.judge.variant.modulus.zip(first) {
        Some((modulus, ..0)) => Some(Cause::BelowZero(modulus)),
        Some((modulus, got)) if got >= modulus.into() => {
            let is_congruent = (got % i128::from(modulus)).to_string() == expected;
            is_congruent.then_some(Cause::PastModulus(modulus))
        }
        _ if got == expected => None,
        _ if got.parse::<f64>().is_err() => {
            slip::has_label(expected, &alone.output.printed).then_some(Cause::Prompt)
        }
        _ if got.contains(['e', 'E']) => slip::is_near(expected, got)?.then_some(Cause::Exponent),
        _ if got.contains('.') => slip::is_near(expected, got)?.then_some(Cause::DecimalPoint),
        _ => slip::overflowed_bits(plan, place, got).map(Cause::Overflow).or(rounding),
    }
}

fn sites_difference(plan: &Plan) -> Cause {
    if plan.judge.site.runs_windows { Cause::NarrowLong } else { Cause::I64OnLinux }
}

fn lost_name(candidate: &Candidate) -> Result<Option<Cause>, Refusal> {
    let Some(source) = candidate.source() else { return Ok(None) };
    // A variable `index` that is out of scope may build too, taken for the library's function.
    let is_librarys = |&name: &&str| name != "index" || dialect::only_calls(&source.text, name);
    let errors = candidate.build.errors().join("\n");
    let Some(name) = findings::lost_names(&errors).find(is_librarys) else { return Ok(None) };
    Ok(candidate.builds_with_own_library()?.then_some(Cause::LinuxOnly(name)))
}

/// Why `javac` or `java` found no class to start, if that is what it `said`.
fn misnamed_class(candidate: &Candidate, said: &str) -> Option<Cause> {
    let source = candidate.source().filter(|source| source.language == Language::Java)?;
    let signs = ["is public, should be declared", "load main class", "Main method not found"];
    let has_package = source.text.lines().any(|line| line.trim_start().starts_with("package "));
    let cause = if has_package { Cause::InPackage } else { Cause::NoClassMain };
    signs.iter().any(|sign| said.contains(sign)).then_some(cause)
}
