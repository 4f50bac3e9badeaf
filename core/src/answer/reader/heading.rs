//! What a line of a pasted sample is. That depends on the line alone.

use super::characters::{is_blank, is_digit, is_separator};

/// The most characters of a heading.
pub const LONGEST: usize = 200;

// The stock words, in lower case. A new site's heading costs a word here. One that can stand alone
// above answers belongs in `OUTPUT`, or those answers would be taken for cases.
const INPUT: &str = "input stdin 输入 輸入";
const OUTPUT: &str = "output stdout 输出 輸出 expected correct answer result \
                      预期 期望 正确 答案 结果 結果";
const SAMPLE: &str = "sample example 样例 樣例 示例 范例 範例 用例 例子 数据 數據 資料";
const OTHER: &str = "samples examples inputs outputs answers results test case data file txt \
                     standard for the first second third one two three copy download \
                     复制 複製 代码 下载 测试 运行 程序 标准 参考 第 组 一 二 三 四 五 \
                     在这里给出 相应的 例如";
/// The words for a note. They are kept out of the stock words, since a note such as
/// "说明：输入 3 时…" would otherwise be refused as an input heading with a number.
const NOTE: &str = "explanation 说明 說明 解释 解釋";
const MARKS: &str = "#＃*_>`-=~.。、:：()（）[]【】";
const COLONS: [char; 2] = [':', '：'];
const FENCES: [&str; 2] = ["```", "~~~"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Numbers,
    Input,
    Output,
    /// Such as "Input: n = 3" or "Sample Input 2 n=3".
    InputWithNumbers,
    /// Such as "Output: 26".
    OutputWithNumbers,
    /// Such as "Copy", "示例 1" or a fence.
    Filler,
    Words,
}

/// `line` is not empty, and has no blanks at its ends.
pub fn kind(line: &str) -> Kind {
    if is_numbers(line) {
        return Kind::Numbers;
    }
    let line = &line.to_lowercase();
    let start = &String::from_iter(line.chars().take(LONGEST));
    if is_fence(line) || (line == start && is_heading_or_filler(line)) {
        return named(line);
    }
    if line == start && heads_a_note(line) {
        return Kind::Words;
    }
    let (name, value) = start.split_once(ends_name).unwrap_or_default();
    let has_value = is_stock(name) && value.contains(is_digit);
    match named(name) {
        Kind::Input if has_value => Kind::InputWithNumbers,
        Kind::Output if has_value => Kind::OutputWithNumbers,
        _ if has_digit_after_input(stock_start(line)) => Kind::InputWithNumbers,
        _ => Kind::Words,
    }
}

fn is_heading_or_filler(line: &str) -> bool {
    is_stock(line) && has_at_most_a_label(line)
}

/// Such as "Sample Input 1 Explanation": a heading or a filler, but for a word for a note.
fn heads_a_note(line: &str) -> bool {
    let blank_out = |rest: String, word| rest.replace(word, " ");
    holds(line, NOTE)
        && is_heading_or_filler(&NOTE.split_ascii_whitespace().fold(line.into(), blank_out))
}

fn ends_name(c: char) -> bool {
    COLONS.contains(&c) || c == '\t'
}

fn has_digit_after_input(line: &str) -> bool {
    let mut rests =
        INPUT.split_ascii_whitespace().filter_map(|word| subject(line).split_once(word));
    rests.any(|(_, rest)| rest.contains(is_digit))
}

/// Whether they are whole numbers is for their reader to say.
pub fn is_numbers(line: &str) -> bool {
    let belongs = |c| is_digit(c) || is_separator(c) || "+-.".contains(c);
    line.contains(is_digit) && line.chars().take(LONGEST).all(belongs)
}

/// What a line of stock words is.
fn named(line: &str) -> Kind {
    match (holds(subject(line), INPUT), holds(line, OUTPUT)) {
        (true, true) => Kind::Words,
        (true, false) => Kind::Input,
        (false, true) => Kind::Output,
        (false, false) => Kind::Filler,
    }
}

/// "Output for the Sample Input" names only the output.
fn subject(line: &str) -> &str {
    line.split("output for").next().unwrap_or(line)
}

fn is_stock(line: &str) -> bool {
    // `input()` is code, and a tab between words parts a table's columns.
    stock_start(line) == line && !line.contains("()") && !line.contains('\t')
}

/// As much of its start as has only stock words, marks, blanks and digits.
fn stock_start(line: &str) -> &str {
    let mut rest = line;
    while let Some(c) = rest.chars().next() {
        let longest_word = stock_words().filter(|word| rest.starts_with(word)).map(str::len).max();
        let mark_or_digit = (is_mark(c) || is_digit(c)).then_some(c.len_utf8());
        let Some(length) = longest_word.or(mark_or_digit) else { break };
        rest = &rest[length..];
    }
    &line[..line.len() - rest.len()]
}

fn is_mark(c: char) -> bool {
    MARKS.contains(c) || is_blank(c)
}

/// A label is a number straight after `#`, or a small one that counts samples.
fn has_at_most_a_label(line: &str) -> bool {
    let Some(at) = line.find(is_digit) else { return true };
    let (before, rest) = line.split_at(at);
    let digits = rest.chars().take_while(|&c| is_digit(c)).count();
    let is_only_number = !rest.trim_start_matches(is_digit).contains(is_digit);
    let has_word = stock_words().any(|word| line.contains(word));
    // Before the first word, `=` and `>` only adorn the line.
    let is_value =
        before.contains(COLONS) || before.trim_start_matches(is_mark).contains(['=', '>']);
    let counts_samples = digits <= 2 && holds(line, SAMPLE) && !is_value;
    is_only_number && has_word && (before.ends_with(['#', '＃']) || counts_samples)
}

/// Markdown's, alone or before a word such as `c++` or `input1`.
fn is_fence(line: &str) -> bool {
    let Some(rest) = after_fence(line) else { return false };
    let word = rest.strip_prefix(' ').unwrap_or(rest);
    let is_word = word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_alphanumeric() || "_+#".contains(c));
    word.is_empty() || is_word
}

/// The rest of a line that starts with a fence.
pub fn after_fence(line: &str) -> Option<&str> {
    FENCES.iter().find_map(|fence| line.strip_prefix(fence))
}

fn stock_words() -> impl Iterator<Item = &'static str> {
    [INPUT, OUTPUT, SAMPLE, OTHER].into_iter().flat_map(str::split_ascii_whitespace)
}

fn holds(line: &str, words: &str) -> bool {
    words.split_ascii_whitespace().any(|word| line.contains(word))
}
