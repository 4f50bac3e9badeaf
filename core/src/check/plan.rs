//! Which cases a program is given, and in which runs.

use crate::case::{Case, Format};
use crate::judge::Judge;
use crate::problem::Problem;

/// With more legal cases than this, only a choice is tried.
const MOST_FOR_ALL: u64 = 10_001;
/// Near these sizes, an answer of about 2^n outgrows a type of number.
const TYPE_WIDTHS: [u32; 4] = [32, 53, 64, 128];
const SEEDED_SIZES: usize = 10;

pub struct Trial {
    pub case: Case,
    /// The case as the judge writes it, with its line ends.
    pub text: String,
    pub answer: String,
}

/// Places in `Plan::trials`, so a lower number is a smaller case.
pub type Run = [usize];

pub struct Plan<'a> {
    pub problem: &'a Problem,
    pub judge: &'a Judge,
    pub format: Format,
    /// In rising order.
    pub trials: Vec<Trial>,
    pub is_complete: bool,
}

impl<'a> Plan<'a> {
    pub fn new(problem: &'a Problem, judge: &'a Judge) -> Self {
        let format = judge.format(problem.format);
        let (least, most) = (u64::from(*judge.limits.start()), u64::from(*judge.limits.end()));
        let legal = if format.pairs { most * (most + 1) / 2 } else { most - least + 1 };
        let is_complete = judge.rows == 0 && legal <= MOST_FOR_ALL;
        let mut random = Random::new();
        let sizes = match is_complete {
            true => judge.limits.clone().collect(),
            false => chosen_sizes(judge, &mut random),
        };
        let mut trials = Vec::new();
        for n in sizes {
            let ks = if format.pairs { 1..=n } else { 0..=0 };
            for k in ks.filter(|&k| is_complete || k <= 1 || k == n) {
                for bits in chosen_bits(n, judge.rows, &mut random) {
                    let case = Case { n, k };
                    let answer = judge.answer(problem.answer, case, &bits).to_string();
                    trials.push(Trial { case, text: write_case(case, &bits), answer });
                }
            }
        }
        trials.sort_by_cached_key(|Trial { case, text, answer }| {
            (case.n, case.k, answer.len(), answer.clone(), text.clone())
        });
        trials.dedup_by(|a, b| a.text == b.text);
        Plan { problem, judge, format, trials, is_complete }
    }

    /// All cases in rising order, and then shuffled with repeats, which finds leftover state.
    pub fn runs(&self) -> Vec<Vec<usize>> {
        let count = self.trials.len();
        let mut orders = vec![Vec::from_iter(0..count)];
        if self.judge.cases_a_run > 1 {
            orders.push(shuffled_with_repeats(count));
        }
        orders
            .iter()
            .flat_map(|order| order.chunks(self.judge.cases_a_run))
            .map(Vec::from)
            .collect()
    }

    pub fn input(&self, run: &Run) -> String {
        let count = if self.format.counted { format!("{}\n", run.len()) } else { String::new() };
        let cases: String = run.iter().map(|&at| self.trials[at].text.as_str()).collect();
        count + &cases + if self.judge.ends_at_zero { "0\n" } else { "" }
    }

    pub fn answers(&self, run: &Run) -> Vec<&str> {
        run.iter().map(|&at| self.trials[at].answer.as_str()).collect()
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
    let small = if judge.cases_a_run == 1 { 5 } else { 70 };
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
        earlier
            .iter()
            .flat_map(|start| choices.iter().map(|row| [&start[..], row].concat()))
            .collect()
    })
}

fn write_case(Case { n, k }: Case, bits: &[bool]) -> String {
    let mut text = if k > 0 { format!("{n} {k}\n") } else { format!("{n}\n") };
    for (&bit, place) in bits.iter().zip(1..) {
        text.extend([if bit { '1' } else { '0' }, if place % n == 0 { '\n' } else { ' ' }]);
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
