//! The `--help` screen.

use super::options::*;
use crate::answer::case::{Format, LIMIT};
use crate::problem::{About, Problem};
use crate::words::{Locale, Words, words};

const COLUMNS: usize = 79;

pub fn help(problem: &Problem, locale: Locale) -> String {
    let Problem { format, about, .. } = *problem;
    let About { name, example: (n, k), .. } = about;
    let [title, rule, formula] =
        [about.title, about.rule, about.formula].map(|text| Words::from(text).said_in(locale));
    let example = if format.pairs { format!("{n} {k}") } else { n.to_string() };
    let input = describe(format).said_in(locale);
    let answer = (problem.answer)(n - k);
    let usage = words!(
        "\
Usage:   {name} [OPTIONS] [FILE...]  from each file, or standard input (-)
         {name} [OPTIONS] NUMBER...  the cases themselves, with no T
Input:   {input}; n is at most {LIMIT}
Output:  {formula}
Example: {name} {example} prints {answer}",
        "\
用法：{name} [选项] [文件...]  依次从各文件读入；不写文件或写 - 则读标准输入
      {name} [选项] 数字...    直接给出数据，不需要 T
输入：{input}；n 最大为 {LIMIT}
输出：{formula}
示例：{name} {example} 输出 {answer}"
    );
    let mut help = format!("{title}\n{}\n\n{}\n\n", wrap(&rule), usage.said_in(locale));
    for flag in offered(about) {
        let short = flag.short.map(|short| format!("{short}, ")).unwrap_or_default();
        let usage = format!("{short}{} {}", flag.name, flag.value.unwrap_or_default());
        help += &format!("  {usage:17}{}\n", effect(problem, flag).said_in(locale));
    }
    help
}

fn describe(format: Format) -> Words {
    let case = if format.pairs { "n k (1 <= k <= n)" } else { "n" };
    match format.counted {
        true => words!("T, then T times {case}", "先是 T，然后是 T 组 {case}"),
        false => words!("{case}, until the input ends", "多组数据，每组为 {case}，直到输入结束"),
    }
}

fn effect(problem: &Problem, flag: Flag) -> Words {
    let ids = problem.about.judge_ids();
    match flag {
        JUDGE => words!("take a judge's form: {ids}", "按某道题的格式：{ids}"),
        CHECK => {
            words!("try your own source, or the command that follows", "检查你自己的源文件或程序")
        }
        SUBMIT => words!("print a short solution to submit", "输出可提交的简短题解"),
        MOVES if problem.format.pairs => words!(
            "print disk k's moves, or all for n alone; n is at most 128",
            "列出 k 号盘的每一步；只给 n 则列出全部；n 最大为 128"
        ),
        MOVES => words!(
            "print the moves in place of their number; n is at most 128",
            "列出每一步，而不是步数；n 最大为 128"
        ),
        HTML => words!("print a web page that plays one case", "输出一个演示一组数据的网页"),
        COUNTED => words!("the input starts with T, the number of cases", "输入以数据组数 T 开头"),
        TABLE => words!("print the step report", "输出步数表"),
        FROM => words!(
            "start here, such as 101: a digit a ring, with ring 1 last",
            "起始状态，如 101：每环一位，第 1 环在最后"
        ),
        TO => words!(
            "end here; by default --from is all on and --to all off",
            "目标状态；默认从全部在杆上到全部取下"
        ),
        ON => words!(
            "the digit for on the bar: 0 by default, but judges use 1",
            "表示在杆上的数字：默认是 0，题面里是 1"
        ),
        LANG => words!(
            "--lang zh 显示中文帮助、报告和网页 (--help, --check, --html)",
            "帮助、检查报告和网页的语言；默认是英文，网页则跟随浏览器"
        ),
        HELP => words!("print this help", "显示本帮助"),
        _ => words!("print the version", "显示版本"),
    }
}

/// Breaks after a space or Chinese punctuation. A Chinese character takes two columns.
fn wrap(paragraph: &str) -> String {
    let width = |text: &str| text.chars().map(|c| 2 - usize::from(c.is_ascii())).sum::<usize>();
    let mut lines: Vec<String> = Vec::new();
    for part in paragraph.split_inclusive([' ', '，', '。', '；']) {
        match lines.last_mut() {
            Some(line) if width(line) + width(part.trim_end()) <= COLUMNS => *line += part,
            _ => lines.push(part.to_string()),
        }
    }
    Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n")
}
