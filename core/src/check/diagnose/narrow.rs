//! From a failed run to what is to blame, by trying parts of it.

use crate::check::run::{Attempt, Runner, SLOW, TIME_LIMIT, compare::Verdict, refusal::Refusal};
use std::time::Duration;

/// Several cases get only this much more time than their forerunners suggest, as a timeout is dear.
const GLANCE: Duration = Duration::from_millis(500);
/// Cases that time out together are tried again in this many parts.
const PARTS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blame {
    /// The smallest case that fails by itself.
    Alone,
    /// The run's last case, which passes by itself.
    AfterOthers,
    /// No one case.
    WholeRun,
    /// Other cases fail too once there are that many.
    RunLength,
    SearchStopped,
}

pub struct Narrowed<'a> {
    /// The run that the search set out from.
    pub whole: Attempt<'a>,
    /// The shortest failing run that was found.
    pub smallest: Attempt<'a>,
    pub blame: Blame,
    /// The longest time of a part that ended by itself.
    pub slowest_part: Option<Duration>,
}

/// The runs that it makes take `patience` at most.
pub fn narrow<'a>(
    runner: Runner<'a>,
    whole: &Attempt<'a>,
    patience: Duration,
) -> Result<Narrowed<'a>, Refusal> {
    let found = whole.clone();
    let mut search = Search { runner, left: patience, found, wrong: None, times: Vec::new() };
    let blame = match whole.verdict {
        _ if whole.run.len() == 1 => Ok(Blame::Alone),
        Verdict::TimeLimitExceeded => search.piece_by_piece(whole),
        _ => search.by_halves(whole),
    };
    // A wrong answer comes before the timeout that hid it.
    if let Some(wrong) = &search.wrong {
        return narrow(runner, wrong, search.left.max(SLOW));
    }
    let blame = blame.or_else(|stop| stop.map_or(Ok(Blame::SearchStopped), Err))?;
    let slowest_part = search.times.into_iter().max();
    Ok(Narrowed { whole: whole.clone(), smallest: search.found, blame, slowest_part })
}

/// An error of `None` stops the search.
type Step<T> = Result<T, Option<Refusal>>;

struct Search<'a> {
    runner: Runner<'a>,
    left: Duration,
    found: Attempt<'a>,
    /// A part of a run that timed out, which fails in another way.
    wrong: Option<Attempt<'a>>,
    /// Those of the runs that ended by themselves.
    times: Vec<Duration>,
}

impl<'a> Search<'a> {
    fn run(&mut self, run: &[usize], limit: Duration) -> Step<Attempt<'a>> {
        let allowed = Some(limit.min(self.left)).filter(|time| !time.is_zero()).ok_or(None)?;
        let attempt = self.runner.try_run(run, allowed)?;
        self.left = self.left.saturating_sub(attempt.time);
        match attempt.verdict {
            Verdict::TimeLimitExceeded if allowed < limit => return Err(None),
            Verdict::TimeLimitExceeded => {}
            _ if attempt.gravity() == 2 && self.found.verdict == Verdict::TimeLimitExceeded => {
                self.wrong = Some(attempt);
                return Err(None);
            }
            _ => self.times.push(attempt.time),
        }
        Ok(attempt)
    }

    fn fails(&mut self, run: &[usize]) -> Step<bool> {
        let attempt = self.run(run, TIME_LIMIT)?;
        let fails = attempt.gravity() >= self.found.gravity();
        if fails && run.len() < self.found.run.len() {
            self.found = attempt;
        }
        Ok(fails)
    }

    fn by_halves(&mut self, whole: &Attempt) -> Step<Blame> {
        let wrong = whole.output.wrong_places().into_iter().map(|place| whole.run[place]);
        let smallest = wrong.min().filter(|_| whole.verdict == Verdict::WrongAnswer);
        if smallest.map_or(Ok(false), |case| self.fails(&[case]))? {
            self.try_smallest_if_silent()?;
            return Ok(Blame::Alone);
        }
        // A crash loses buffered output, so only shorter runs can show where it was.
        self.shorten(|run, length| &run[..length])?;
        self.shorten(|run, length| &run[run.len() - length..])?;
        let run = self.found.run.clone();
        if let [first, second, .., last] = run[..] {
            // Cases that can be exchanged for others only fill places.
            let other_first = [&[second], &run[1..]].concat();
            let other_middle = [vec![first; run.len() - 1], vec![last]].concat();
            if !self.fails(&[first, last])?
                && (self.fails(&other_first)? || self.fails(&other_middle)?)
            {
                return Ok(Blame::RunLength);
            }
        }
        Ok(match self.found.run.len() {
            1 => Blame::Alone,
            length if self.found.output.right_answers() + 1 == length => Blame::AfterOthers,
            _ => Blame::WholeRun,
        })
    }

    /// A program that drops its last case prints nothing for any one case, however small.
    fn try_smallest_if_silent(&mut self) -> Step<()> {
        let smaller = self.runner.plan.sure_cases().next().filter(|&at| at < self.found.run[0]);
        if let Some(case) = smaller.filter(|_| self.found.output.words().is_empty()) {
            let attempt = self.run(&[case], TIME_LIMIT)?;
            if attempt.gravity() >= self.found.gravity() {
                self.found = attempt;
            }
        }
        Ok(())
    }

    /// Finds the shortest `part` of the failing run that still fails. One case is the likeliest.
    fn shorten(&mut self, part: fn(&[usize], usize) -> &[usize]) -> Step<()> {
        let run = self.found.run.clone();
        let (mut passing, mut next) = (0, 1);
        while passing + 1 < self.found.run.len() {
            if !self.fails(part(&run, next))? {
                passing = next;
            }
            next = (passing + self.found.run.len()) / 2;
        }
        Ok(())
    }

    /// Gives every case a turn, in pieces that grow while they end in time.
    fn piece_by_piece(&mut self, whole: &Attempt) -> Step<Blame> {
        let mut order = whole.run.clone();
        order.rotate_left(whole.output.right_answers() % whole.run.len());
        let (mut rest, mut size, mut suspects) = (&order[..], 1, 0usize);
        while !rest.is_empty() {
            let (piece, later) = rest.split_at(size.min(rest.len()));
            if let &[case] = piece {
                if self.fails(&[case])? {
                    return Ok(Blame::Alone);
                } else if self.times.last() > Some(&SLOW) {
                    // There is no time to climb on from here.
                    self.fails(&[order.iter().copied().fold(case, usize::max)])?;
                    return Ok(Blame::SearchStopped);
                }
            } else {
                let limit = GLANCE + 4 * self.times.last().copied().unwrap_or_default();
                if self.run(piece, limit.min(TIME_LIMIT))?.verdict == Verdict::TimeLimitExceeded {
                    (suspects, size) = (piece.len(), piece.len().div_ceil(PARTS));
                    continue;
                }
            }
            (rest, suspects) = (later, suspects.saturating_sub(piece.len()));
            size *= if suspects == 0 { 2 } else { 1 };
        }
        Ok(Blame::WholeRun)
    }
}
