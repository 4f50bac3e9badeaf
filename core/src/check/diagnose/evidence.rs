//! Questions about a program that failed. Some take another build or another run.

use super::narrow::Narrowed;
use crate::answer::case::Case;
use crate::check::build::{Candidate, dialect::tokens, language::Language};
use crate::check::run::{Attempt, Runner, TIME_LIMIT};
use crate::check::run::{plan::Trial, process::Ending, refusal::Refusal};
use crate::problem::hints::WrongFormula;
use std::time::Duration;

/// What Python, Java and Rust say of a missing file.
const MISSING_FILE: [&str; 3] = ["FileNotFound", "NoSuchFile", "kind: NotFound"];
const FILE_CALLS: [&str; 4] = ["freopen", "fopen", "ifstream", "ofstream"];
/// A larger program is not searched for those calls.
const MOST_SEARCHED_BYTES: u64 = 16 << 20;
/// A wrong formula must give the program's answers on this many of the smallest cases.
const FORMULA_CASES: usize = 10;
/// A run of small cases gets only this much more time than the shown one took, in case it hangs.
const SPARE_TIME: Duration = Duration::from_millis(800);

pub struct Evidence<'a> {
    pub runner: Runner<'a>,
    pub candidate: &'a Candidate,
    pub narrowed: &'a Narrowed<'a>,
}

impl Evidence<'_> {
    /// Whether it does better once the site's difference is lifted.
    pub fn passes_leniently(&self) -> Result<bool, Refusal> {
        let lenient = self.candidate.lenient()?;
        let (Some(program), strict) = (&lenient, &self.narrowed.smallest) else { return Ok(false) };
        let attempt = Runner { program, ..self.runner }.try_run(&strict.run, TIME_LIMIT)?;
        Ok(attempt.gravity() < strict.gravity())
    }

    /// Whether it ended by itself after the right answers, with no word of an error.
    pub fn has_stray_status(&self) -> bool {
        let Attempt { ending, stderr, output, .. } = &self.narrowed.smallest;
        let Ending::Error(status) = ending else { return false };
        // Windows reports a crash as a status that starts with C.
        let is_own = status.code().is_some_and(|code| code as u32 >> 28 != 0xc);
        is_own && stderr.is_empty() && output.is_right_but_for_blanks()
    }

    /// Whether every answer came right, and the program then acted as if there were more input.
    pub fn goes_on_past_the_end(&self) -> bool {
        let Attempt { output, ending, stderr, .. } = &self.narrowed.whole;
        let Some(surplus) = output.surplus() else { return false };
        let is_number =
            |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
        match (ending, &surplus[..]) {
            (Ending::OutOfTime | Ending::TooMuchOutput, _) => surplus.iter().all(is_number),
            (Ending::Success, [one]) if self.runner.plan.judge.variant.ends_at_zero => {
                is_number(one)
            }
            // A failed read leaves the last n in place, or 0.
            (Ending::Success, [one]) => *one == "0" || Some(one) == output.answers.last(),
            (Ending::Success, _) => false,
            // What Python and Java say of a read past the end.
            _ => ["EOFError", "NoSuchElementException"].iter().any(|name| stderr.contains(name)),
        }
    }

    /// Whether it opens a file, or says that one is missing, and fails whatever its input is.
    pub fn opens_a_file(&self) -> Result<bool, Refusal> {
        let Attempt { run, output, stderr, ending, .. } = &self.narrowed.whole;
        let smallest = &self.narrowed.smallest;
        let fails_at_once = smallest.run == run[..1] && !smallest.output.is_right_but_for_blanks();
        let misses_a_file = MISSING_FILE.iter().any(|sign| stderr.contains(sign));
        if !fails_at_once
            || *ending == Ending::OutOfTime
            || !(misses_a_file || self.has_a_file_call())
        {
            return Ok(false);
        }
        let unfed = self.runner.try_input(String::new(), run, TIME_LIMIT)?;
        // With nothing read, it may print without end what its variables happen to hold.
        let is_random = smallest.output.words().first() != output.words().first();
        let floods = *ending == Ending::TooMuchOutput;
        let ends_alike = unfed.stderr.lines().last() == stderr.lines().last();
        Ok((unfed.output.printed == output.printed && ends_alike) || (floods && is_random))
    }

    /// Whether smaller or fewer cases than those that timed out were answered in time.
    pub fn passes_with_less(&self) -> bool {
        let Narrowed { whole, slowest_part, .. } = self.narrowed;
        let is_first_run = whole.run == self.runner.plan.runs()[0];
        !is_first_run || slowest_part.is_some() || whole.output.right_answers() > 0
    }

    /// Sends copies of the smallest case, and looks for the answer to their count before theirs.
    pub fn answers_the_count(&self) -> Result<bool, Refusal> {
        const COPIES: usize = 5;
        let plan = self.runner.plan;
        if !plan.format.counted || plan.judge.variant.rows > 0 {
            return Ok(false);
        }
        let smallest = &plan.trials[0];
        let k = if plan.format.pairs { smallest.case.n } else { 0 };
        let misread = plan.judge.answer(plan.problem.answer, Case { n: COPIES as u32, k }, &[]);
        let output = self.runner.try_run(&[0; COPIES], TIME_LIMIT)?.output;
        let words = output.words();
        Ok(words.first() == Some(&&*misread.to_string())
            && words[1..].iter().take(COPIES - 1).all(|&word| word == smallest.answer))
    }

    /// Sends a few cases with their count before them. The very smallest would pass by luck.
    pub fn wants_a_count(&self) -> Result<bool, Refusal> {
        let plan = self.runner.plan;
        let run =
            Vec::from_iter((10..plan.trials.len()).take(plan.judge.variant.cases_a_run.min(4)));
        if plan.format.counted || run.is_empty() {
            return Ok(false);
        }
        let input = format!("{}\n{}", run.len(), plan.input(&run));
        Ok(self.runner.try_input(input, &run, TIME_LIMIT)?.output.right_answers() == run.len())
    }

    /// The place in the judge's list of a wrong formula that gives the program's answers.
    pub fn wrong_formula(&self) -> Result<Option<usize>, Refusal> {
        for (place, formula) in self.runner.plan.judge.hints.wrong_formulas.iter().enumerate() {
            if self.follows(formula)? {
                return Ok(Some(place));
            }
        }
        Ok(None)
    }

    fn follows(&self, formula: &WrongFormula) -> Result<bool, Refusal> {
        let (plan, shown) = (self.runner.plan, &self.narrowed.smallest);
        let answer = |&at: &usize| {
            let Trial { case, bits, .. } = &plan.trials[at];
            (formula.answer)(case.n, case.k, bits).to_string()
        };
        let agrees = |attempt: &Attempt| attempt.run.iter().map(answer).eq(attempt.output.words());
        // Where the formula is right, it does not explain the failure.
        if !agrees(shown) || shown.output.is_right_but_for_blanks() {
            return Ok(false);
        }
        let smallest = Vec::from_iter(plan.sure_cases().take(FORMULA_CASES));
        for run in smallest.chunks(plan.judge.variant.cases_a_run) {
            if !agrees(&self.try_small(run)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether a legal n = 0 is what fails, while n = 1 does better.
    pub fn stumbles_at_zero(&self) -> Result<bool, Refusal> {
        let (plan, shown) = (self.runner.plan, &self.narrowed.smallest);
        let is_at_zero = shown.run == [0] && plan.trials[0].case.n == 0 && !plan.is_doubtful(0);
        match plan.trials.iter().position(|trial| trial.case.n == 1) {
            Some(one) if is_at_zero => Ok(self.try_small(&[one])?.gravity() < shown.gravity()),
            _ => Ok(false),
        }
    }

    fn try_small(&self, run: &[usize]) -> Result<Attempt<'_>, Refusal> {
        let Attempt { ending, time, .. } = self.narrowed.smallest;
        let usual = if ending == Ending::OutOfTime { Duration::ZERO } else { time };
        self.runner.try_run(run, usual + SPARE_TIME)
    }

    /// It must be in the program too, or `#ifndef ONLINE_JUDGE` has left it out.
    fn has_a_file_call(&self) -> bool {
        let Candidate { build, language, .. } = self.candidate;
        // Libraries bring the other calls along, so only a source can vouch for those.
        let own = self.candidate.source().map_or(vec!["freopen"], |source| tokens(&source.text));
        let path = &build.program.path;
        let is_small = path.metadata().is_ok_and(|found| found.len() <= MOST_SEARCHED_BYTES);
        let is_built_in = |call: &&str| {
            let bytes = std::fs::read(path).unwrap_or_default();
            bytes.windows(call.len()).any(|part| part == call.as_bytes())
        };
        let mut calls = FILE_CALLS.iter().filter(|call| own.contains(call));
        is_small && language.is_none_or(Language::is_c_or_cpp) && calls.any(is_built_in)
    }
}
