//! No pasted case is dropped: seeded pastes whose true cases are known.

use crate::answer::case::{Format, LIMIT};
use crate::answer::reader::{cases::Cases, drive::drive};
use crate::random::Random;

const FIRST_HEADINGS: &[&str] =
    &["Sample Input", "Sample Input 1", "输入 #1", "样例输入", "Input:"];
const HEADINGS: &[&str] = &[
    "Sample Input 2",
    "输入 #2",
    "Sample Input 2 (large, edge case)",
    "Sample Input 2 (\"large\")",
    "Sample Input No. 2.",
    "输入样例2（大数据，两组）",
    "第二组输入，两个数",
    "Second input, with two cases",
    "Here is another input.",
    "Now try this input!",
    "再看一组输入。",
];
/// Each may be refused.
const UNCLEAR_HEADINGS: &[&str] = &[
    "Input 2",
    "Sample Input 2 (n = 35)",
    "The input for 100% of the points",
    "Another input, and its output below",
    "Another sample input\nIt is larger.",
    "Input: n = CASE",
    "输入：n = CASE，这是第二组。",
    "Here is a larger input: CASE",
];
const OUTPUT_HEADINGS: &[&str] = &[
    "Sample Output",
    "输出 #1",
    "Output for the Sample Input",
    "Sample Output (one per line, no spaces)",
    "样例输出（每行一个，共三行）",
    "The expected output is as follows.",
];
const REMARKS: &[&str] = &[
    "Hint\nHuge input, scanf is recommended.",
    "Use scanf for the input.\nSource\n2008",
    "The input has at most 35 lines.",
    "The input ends where the file does",
    "对于 100% 的输入数据\n1 ≤ n ≤ 35",
    "【输入输出样例 1 说明】\n先移动最小的盘子。",
    "n = int(input())",
];

/// A paste, its cases, and whether every heading is clear.
fn paste(random: &mut Random, counted: bool) -> (String, Vec<u32>, bool) {
    let (mut text, mut cases, mut is_clear) = (String::new(), Vec::new(), true);
    let [open, close] =
        random.pick(&[["", ""], ["\n", "\n"], ["Copy\n", ""], ["复制\n", ""], ["```\n", "```\n"]]);
    for sample in 0..1 + random.below(3) {
        let headings = match sample {
            0 => FIRST_HEADINGS,
            _ => random.pick(&[HEADINGS, HEADINGS, HEADINGS, UNCLEAR_HEADINGS]),
        };
        is_clear &= headings != UNCLEAR_HEADINGS;
        let heading = random.pick(headings);
        let own = Vec::from_iter((0..1 + random.below(3)).map(|_| 1 + random.below(20) as u32));
        let lines: String = own.iter().map(|n| format!("{n}\n")).collect();
        let count = if counted { format!("{}\n", own.len()) } else { String::new() };
        text += &match heading.contains("CASE") {
            true => heading.replace("CASE", lines.replace('\n', " ").trim_end()) + "\n",
            false => format!("{heading}\n{open}{count}{lines}{close}"),
        };
        cases.extend(own);
        if random.below(4) > 0 {
            text +=
                &format!("{}\n{open}{}\n{close}", random.pick(OUTPUT_HEADINGS), random.below(20));
            text += &format!("{}\n", random.pick(REMARKS)).repeat(random.below(2));
        }
    }
    (text, cases, is_clear)
}

#[test]
fn a_pastes_cases_are_all_read_or_it_is_refused() {
    let mut refusals = 0;
    for seed in 0..5000 {
        let counted = seed % 2 == 1;
        let (text, cases, is_clear) = paste(&mut Random::new(seed), counted);
        let mut read = Vec::new();
        let outcome = drive(text.as_bytes(), std::io::sink(), |text, _| {
            let mut cases = Cases::new(text, Format { counted, pairs: false }, 0..=LIMIT);
            while let Some(case) = cases.read()? {
                read.push(case.n);
            }
            Ok(())
        });
        match outcome {
            Ok(()) => assert_eq!(read, cases, "seed {seed}:\n{text}"),
            Err(fault) => assert!(!is_clear && cases.starts_with(&read), "{fault} in\n{text}"),
        }
        refusals += usize::from(read != cases);
    }
    assert!((500..2000).contains(&refusals), "the mix should hold both kinds: {refusals}");
}
