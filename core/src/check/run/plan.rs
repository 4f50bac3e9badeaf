//! Which cases a program is given, and in which runs.

use crate::answer::case::{Case, Format};
use crate::problem::{Problem, judge::Judge};

/// With more legal cases than this, only a choice is tried.
const MOST_FOR_ALL: u64 = 10_001;
/// Near these sizes, an answer of about 2^n outgrows a type of number.
const TYPE_WIDTHS: [u32; 4] = [32, 53, 64, 128];
const SEEDED_SIZES: usize = 10;

pub struct Trial {
    pub case: Case,
    /// The digits that follow `n`.
    pub bits: Vec<bool>,
    /// The case as the judge writes it, with its line ends.
    pub text: String,
    pub answer: String,
    /// The answer, or `u128::MAX` if that is larger.
    pub saturated: u128,
}

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    /// Whether `--judge` named it.
    pub is_named: bool,
    pub format: Format,
    /// In rising order.
    pub trials: Vec<Trial>,
    pub is_complete: bool,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a Problem, named: Option<&'a Judge>) -> Self {
        let judge = named.unwrap_or_else(|| &problem.about.judges[0]);
        let format = judge.format(problem.format);
        let (least, most) = (u64::from(*judge.limits.start()), u64::from(*judge.limits.end()));
        let legal = if format.pairs { most * (most + 1) / 2 } else { most - least + 1 };
        let is_complete = judge.variant.rows == 0 && legal <= MOST_FOR_ALL;
        let mut random = Random::new();
        let sizes = match is_complete {
            true => judge.limits.clone().collect(),
            false => chosen_sizes(judge, &mut random),
        };
        let mut trials = Vec::new();
        for n in sizes {
            let ks = if format.pairs { 1..=n } else { 0..=0 };
            for k in ks.filter(|&k| is_complete || k <= 1 || k == n) {
                for bits in chosen_bits(n, judge.variant.rows, &mut random) {
                    let case = Case { n, k };
                    let answer = judge.answer(problem.answer, case, &bits).to_string();
                    let saturated = answer.parse().unwrap_or(u128::MAX);
                    let text = write_case(case, judge.variant.rows, &bits);
                    trials.push(Trial { case, bits, text, answer, saturated });
                }
            }
        }
        trials.sort_by_cached_key(|Trial { case, text, answer, .. }| {
            (case.n, case.k, answer.len(), answer.clone(), text.clone())
        });
        trials.dedup_by(|a, b| a.text == b.text);
        Plan { problem, judge, is_named: named.is_some(), format, trials, is_complete }
    }

    /// All cases in rising order, and then shuffled with repeats, which finds leftover state.
    /// Doubtful ones come last, so that to fail there is to fail only there.
    pub fn runs(&self) -> Vec<Vec<usize>> {
        let sure = Vec::from_iter(self.sure_cases());
        let doubtful = (0..self.trials.len()).filter(|&at| self.is_doubtful(at));
        let mut orders = vec![sure.clone()];
        if self.judge.variant.cases_a_run > 1 {
            orders.push(shuffled_with_repeats(sure.len()).iter().map(|&at| sure[at]).collect());
        }
        orders.extend(doubtful.map(|at| vec![sure[0], at, sure[0]]));
        let runs = orders.iter().flat_map(|order| order.chunks(self.judge.variant.cases_a_run));
        runs.map(Vec::from).collect()
    }

    /// The places of those that are not doubtful, from the smallest on.
    pub fn sure_cases(&self) -> impl Iterator<Item = usize> {
        (0..self.trials.len()).filter(|&at| !self.is_doubtful(at))
    }

    /// Whether the judge's data may hold this case although its statement excludes it.
    pub fn is_doubtful(&self, at: usize) -> bool {
        self.trials[at].case.n == 0 && self.judge.hints.at_zero.is_some()
    }

    /// Of the first `count` trials, saturated.
    pub fn largest_answer(&self, count: usize) -> u128 {
        self.trials[..count].iter().map(|trial| trial.saturated).max().unwrap_or(0)
    }

    pub fn input(&self, run: &[usize]) -> String {
        let count = if self.format.counted { format!("{}\n", run.len()) } else { String::new() };
        let cases: String = run.iter().map(|&at| self.trials[at].text.as_str()).collect();
        count + &cases + if self.judge.variant.ends_at_zero { "0\n" } else { "" }
    }
}

fn shuffled_with_repeats(count: usize) -> Vec<usize> {
    let mut random = Random::new();
    let mut shuffled: Vec<usize> = (0..count).collect();
    shuffled.extend((0..count / 2).map(|_| random.below(count)));
    for at in 1..shuffled.len() {
        shuffled.swap(at, random.below(at + 1));
    }
    // The hardest steps for leftover state come first: the longest fall, and a repeat.
    [&[count - 1, 0, 0], &shuffled[..]].concat()
}

/// The small sizes, the edges of the number types and of the limits, and a seeded few.
fn chosen_sizes(judge: &Judge, random: &mut Random) -> Vec<u32> {
    let (least, most) = (*judge.limits.start(), *judge.limits.end());
    // A process for each case is slow, so such a judge gets fewer.
    let small = if judge.variant.cases_a_run == 1 { 5 } else { 70 };
    let mut sizes: Vec<u32> = (least..=least + small).collect();
    sizes.extend(TYPE_WIDTHS.iter().flat_map(|width| width - 2..=width + 1));
    sizes.extend((1..=9).map(|digits| 10u32.pow(digits)));
    sizes.extend([most.saturating_sub(1), most]);
    sizes.extend((0..SEEDED_SIZES).map(|_| random.below(most as usize) as u32));
    sizes.retain(|n| judge.limits.contains(n));
    sizes
}

/// Every way to fill `rows` rows with: all 0, all 1, a 1 at either end, or seeded digits.
fn chosen_bits(n: u32, rows: u32, random: &mut Random) -> Vec<Vec<bool>> {
    (0..rows).fold(vec![vec![]], |earlier, _| {
        let row = |is_one: &mut dyn FnMut(u32) -> bool| (1..=n).map(is_one).collect::<Vec<_>>();
        let choices = [
            row(&mut |_| false),
            row(&mut |_| true),
            row(&mut |at| at == 1),
            row(&mut |at| at == n),
            row(&mut |_| random.below(2) == 1),
        ];
        let with_each = |start: &Vec<bool>| choices.clone().map(|row| [&start[..], &row].concat());
        earlier.iter().flat_map(with_each).collect()
    })
}

fn write_case(Case { n, k }: Case, rows: u32, bits: &[bool]) -> String {
    let mut text = if k > 0 { format!("{n} {k}\n") } else { format!("{n}\n") };
    for row in 0..rows as usize {
        let digits = bits[row * n as usize..][..n as usize].iter();
        text += &Vec::from_iter(digits.map(|&bit| if bit { "1" } else { "0" })).join(" ");
        text.push('\n');
    }
    text
}

/// Xorshift with a fixed seed, so that every check is the same.
struct Random(u64);

impl Random {
    fn new() -> Self {
        Random(0x9e37_79b9_7f4a_7c15)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        ((self.0 >> 16) % bound as u64) as usize
    }
}
