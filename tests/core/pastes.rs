//! Seeded pastes, made of lines whose kinds are known.
//!
//! Every line of bare numbers is answered, stands under an output heading, or ends in a refusal,
//! and nothing else is ever answered. The oracle keeps no state: it looks up from each line.

use crate::answer::case::{Format, LIMIT};
use crate::answer::reader::drive::drive;
use crate::random::Random;
use std::io::sink;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Numbers,
    Empty,
    Filler,
    Input,
    Output,
    InputWithNumbers,
    OutputWithNumbers,
    Words,
    WordsWithDigit,
}
use Kind::*;

/// The ways to write each kind. `@` stands for the line's own number.
const SPELLINGS: [(Kind, &[&str]); 9] = [
    (Numbers, &["@", " +@ ", "\"@\"", ",@;", "\x1a@"]),
    (Empty, &["", " \t", ",,", "\"\",\"\"", "\x1a"]),
    (
        Filler,
        &["Copy", "复制", "示例 1", "---", "```", "``` c++", "Example #3", "~~~text", "复制代码"],
    ),
    (
        Input,
        &[
            "Sample Input 2",
            "### 输入 #1复制",
            "**INPUT:**",
            "```input1",
            "=== Sample Input 1 ===",
            "第二组输入",
            "input.txt",
        ],
    ),
    (
        Output,
        &[
            "Sample Output",
            "Expected:",
            "运行结果",
            "预期",
            "Answer",
            "Output for the Sample Input",
        ],
    ),
    (
        InputWithNumbers,
        &[
            "Sample Input 1 3 @",
            "**Input:** n = @",
            "输入：@",
            "Input\t@",
            "For input @, print",
            "样例输入 = @",
        ],
    ),
    (OutputWithNumbers, &["Output: @", "答案：共 @ 步", "stdout\t@"]),
    (Words, &["Hint", "Sample Ouput", "id,input", "Test\tInput", "输入输出样例", "input()"]),
    (
        WordsWithDigit,
        &["n = @", "> @", "Output @", "#@", "Given input @, print", "样例输入 @ 说明"],
    ),
];

/// The place of the heading that the numbers at `at` stand under, if any. The top has no place.
fn heading_of(lines: &[Kind], at: usize) -> (Option<usize>, Kind) {
    let last_above = |end: usize, skipped: [Kind; 2]| {
        lines[..end].iter().rposition(|kind| !skipped.contains(kind))
    };
    let block_start = last_above(at, [Numbers, Empty]).map_or(0, |place| place + 1);
    let place = last_above(block_start, [Filler, Empty]);
    (place, place.map_or(Input, |place| lines[place]))
}

/// How many headings of this `kind` have numbers under them.
fn filled(lines: &[Kind], kind: Kind) -> usize {
    let numbers = (0..lines.len()).filter(|&at| lines[at] == Numbers);
    let mut headings = Vec::from_iter(numbers.map(|at| heading_of(lines, at)));
    headings.dedup();
    headings.iter().filter(|heading| heading.1 == kind).count()
}

fn last_heading(lines: &[Kind]) -> Option<usize> {
    lines.iter().rposition(|kind| [Input, Output, OutputWithNumbers].contains(kind))
}

fn ends_in_empty_input(lines: &[Kind]) -> bool {
    last_heading(lines).is_some_and(|at| lines[at] == Input && !lines[at..].contains(&Numbers))
}

fn is_refused(lines: &[Kind], at: usize) -> bool {
    let (above, so_far) = (&lines[..at], &lines[..=at]);
    let heading = last_heading(above).map(|place| lines[place]);
    let has_cases = above.contains(&Numbers);
    let one_line_outputs = so_far.iter().filter(|&&kind| kind == OutputWithNumbers).count();
    let lacks_input = filled(so_far, Output) + one_line_outputs > filled(so_far, Input);
    match lines[at] {
        Empty | Filler => false,
        Numbers => ![Input, Output].contains(&heading_of(lines, at).1) || lacks_input,
        _ if heading.is_none() && has_cases => true,
        InputWithNumbers => true,
        Output | OutputWithNumbers => lacks_input || (has_cases && ends_in_empty_input(above)),
        WordsWithDigit => heading == Some(Input),
        Input | Words => false,
    }
}

/// The places of the lines that are answered, and whether a refusal follows.
fn wanted(lines: &[Kind]) -> (Vec<usize>, bool) {
    let refusal = (0..lines.len()).find(|&at| is_refused(lines, at));
    let is_case = |&at: &usize| lines[at] == Numbers && heading_of(lines, at).1 == Input;
    let cases = Vec::from_iter((0..refusal.unwrap_or(lines.len())).filter(is_case));
    let is_blank = lines.iter().all(|kind| [Empty, Filler].contains(kind));
    let lacks_cases = ends_in_empty_input(lines) || (cases.is_empty() && !is_blank);
    (cases, refusal.is_some() || lacks_cases)
}

/// Whole samples, in which a few lines are added, changed or dropped.
fn paste(random: &mut Random) -> Vec<Kind> {
    let sample = [Input, Filler, Numbers, Numbers, Output, Numbers];
    let mut lines = sample.repeat(1 + random.below(3));
    for _ in 0..random.below(5) {
        let at = random.below(lines.len());
        let new = Some(random.pick(&SPELLINGS).0).filter(|_| random.below(4) > 0);
        lines.splice(at..at + random.below(2), new);
    }
    lines
}

#[test]
fn a_pastes_numbers_are_cases_or_outputs_or_refused() {
    let mut refusals = 0;
    for seed in 0..10_000 {
        let mut random = Random::new(seed);
        let lines = paste(&mut random);
        let end = random.pick(&["\n", "\r\n", "\r"]);
        let spell = |(at, &kind): (usize, &Kind)| {
            let spellings = SPELLINGS.iter().find(|row| row.0 == kind).unwrap().1;
            random.pick(spellings).replace('@', &at.to_string()) + end
        };
        let text: String = lines.iter().enumerate().map(spell).collect();
        let mut read = Vec::new();
        let outcome = drive(text.as_bytes(), Format::N_UNTIL_END, 0..=LIMIT, sink(), |cases, _| {
            while let Some(case) = cases.read()? {
                read.push(case.n as usize);
            }
            Ok(())
        });
        assert_eq!(
            (read, outcome.is_err()),
            wanted(&lines),
            "seed {seed}: {outcome:?} for\n{text}"
        );
        refusals += usize::from(outcome.is_err());
    }
    assert!((2500..7500).contains(&refusals), "the mix should hold both kinds: {refusals}");
}
