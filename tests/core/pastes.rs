//! Seeded pastes whose true cases are known. One that is read gives exactly those.
//!
//! One that is refused may stop early. Where it ends in an explanation, numbers from that may also
//! be read before the refusal, and they are not checked.

use crate::answer::case::{Format, LIMIT};
use crate::answer::reader::{cases::Cases, drive::drive};
use crate::random::Random;

/// A page's headings for an input and an output. `@` stands for the sample's number.
const PAGES: &[[&str; 2]] = &[
    ["Sample Input", "Sample Output"],
    ["Sample Input @", "Output for the Sample Input"],
    ["输入 #@", "输出 #@"],
    ["样例输入", "样例输出（每行一个，共三行）"],
    ["Input:", "The expected output is as follows."],
    ["【输入样例 @】", "【输出样例 @】"],
];
/// On any page, each is read if its sample has an output.
const OTHER_HEADINGS: &[&str] = &[
    "Sample Input 2",
    "输入 #2",
    "Sample Input 2 (large, edge case)",
    "Sample Input Two",
    "2. Sample Input",
    "### 样例输入2",
    "输入样例2（大数据，两组）",
    "第二组输入，两个数",
    "Second input, with two cases",
    "Here is another input.",
    "The input for 100% of the points",
];
/// Each may be refused.
const UNCLEAR_HEADINGS: &[&str] = &[
    "Input 2",
    "Sample Input 2 (n = 35)",
    "Another input, and its output below",
    "Another sample input\nIt is larger.",
    "Input: n = CASE",
    "输入：n = CASE，这是第二组。",
    "Here is a larger input: CASE",
    "Sample Input Two\nn = CASE",
    "Second input\nn = CASE",
];
const PROSE_AND_CODE: &[&str] = &[
    "Hint\nHuge input, scanf is recommended.\n1. use long long",
    "Use scanf for the input.\nSource\n2008",
    "The input has at most 35 lines.",
    "对于 100% 的输入数据\n1 ≤ n ≤ 35",
    "Explanation of sample input 1\n3 disks take 26 moves.",
    "思路：输入n，递推式为：f(n)=3*f(n-1)+2。",
    "# 读取输入\nn = int(data[0])",
    "```c\n// input\nscanf(\"%d\", &input);\nans = f[input] + 1;\n```",
    "n = int(input())\nprint(3 ** n - 1)",
    "print(f(int(input())))\n1\n2",
    "提示\n样例输入对应上面的图。",
];
/// These read just like an input with no output, so they must be refused.
const EXPLANATIONS: &[&str] =
    &["For this input, the answer is\n1\n26", "对于样例输入，移动方案如下。\n1 2\n1 3"];

#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Read,
    ReadOrRefused,
    Refused,
}

/// A paste, the cases above its first explanation, and what must become of it.
fn paste(random: &mut Random, counted: bool) -> (String, Vec<u32>, Wanted) {
    let (mut text, mut cases, mut wanted) = (String::new(), Vec::new(), Wanted::Read);
    let [input, output] = random.pick(PAGES);
    let [open, close] =
        random.pick(&[["", ""], ["\n", "\n"], ["Copy\n", ""], ["复制\n", ""], ["```\n", "```\n"]]);
    for sample in 1..=1 + random.below(3) {
        let usual: &[&str] = &[input];
        let headings = match sample {
            1 => usual,
            _ => random.pick(&[usual, usual, OTHER_HEADINGS, UNCLEAR_HEADINGS]),
        };
        if headings == UNCLEAR_HEADINGS {
            wanted = Wanted::ReadOrRefused;
        }
        let heading = random.pick(headings).replace('@', &sample.to_string());
        let own = Vec::from_iter((0..1 + random.below(3)).map(|_| 1 + random.below(20) as u32));
        let lines: String = own.iter().map(|n| format!("{n}\n")).collect();
        let count = if counted { format!("{}\n", own.len()) } else { String::new() };
        text += &match heading.contains("CASE") {
            true => heading.replace("CASE", lines.replace('\n', " ").trim_end()) + "\n",
            false => format!("{heading}\n{open}{count}{lines}{close}"),
        };
        cases.extend(own);
        // Only under the page's own heading may an output be missing.
        if headings == usual && random.below(6) == 0 && sample > 1 {
            break;
        }
        let output = output.replace('@', &sample.to_string());
        text += &format!("{output}\n{open}{}\n{close}", random.below(20));
        if random.below(12) == 0 {
            return (text + random.pick(EXPLANATIONS), cases, Wanted::Refused);
        }
        text += &format!("{}\n", random.pick(PROSE_AND_CODE)).repeat(random.below(2));
    }
    (text, cases, wanted)
}

#[test]
fn a_pastes_cases_are_all_read_or_it_is_refused() {
    let mut refusals = 0;
    for seed in 0..5000 {
        let counted = seed % 2 == 1;
        let (text, cases, wanted) = paste(&mut Random::new(seed), counted);
        let mut read = Vec::new();
        let outcome = drive(text.as_bytes(), std::io::sink(), |text, _| {
            let mut cases = Cases::new(text, Format { counted, pairs: false }, 0..=LIMIT);
            while let Some(case) = cases.read()? {
                read.push(case.n);
            }
            Ok(())
        });
        let is_right = match (&outcome, wanted) {
            (Ok(()), Wanted::Refused) | (Err(_), Wanted::Read) => false,
            (Ok(()), _) => read == cases,
            (Err(_), Wanted::ReadOrRefused) => cases.starts_with(&read),
            (Err(_), Wanted::Refused) => cases.starts_with(&read) || read.starts_with(&cases),
        };
        assert!(is_right, "seed {seed}: {read:?} and {outcome:?} for\n{text}");
        refusals += usize::from(outcome.is_err());
    }
    assert!((500..2500).contains(&refusals), "the mix should hold both kinds: {refusals}");
}
