//! A sample pasted from a problem page. In the forms here `/` ends a line, and `@` and `$` stand
//! for two clean inputs.

use crate::support::run::*;

const FIRST: [u32; 2] = [2, 4];
const SECOND: [u32; 1] = [5];

const READ: [&str; 22] = [
    "Sample Input 1/@",
    "样例输入/Copy/@",
    "输入样例:/@/结尾无空行",
    "HDU 2077/Sample Input/@/Sample Output/2/19684",
    "```/@/```",
    "```text/@/```/``` c++/$/```",
    "```input1/@/```/```output1/7/```/```input2/$/```/```output2/9/```",
    "HDU 1207 汉诺塔II/Time Limit: 2000 MS//a/b/c/d/e/f/g/Output/【输入样例 2】/@",
    "输入输出样例/输入 #1/复制/@/输出 #1/复制/7 x/-1/说明 3/输入 #2/$/输出 #2/9",
    "样例输入1：/@/样例输出1：/7/样例输入２/$",
    "範例輸入/@/範例輸出/7",
    "輸入樣例 12/@",
    "Example 1: Input/@/Output: 7",
    "## Sample Input/```/@/```/## Sample Output/```/7/```",
    "Input/One number a line./Output/The moves./Sample Input/@/Sample Output/7",
    "Sample Input and Output/Input #1/@",
    "Input/Input/@",
    "Input/@/Input/$",
    "Input #123/@",
    "Input/@/Output",
    "Input/@/\u{200b}",
    "Input/@/Output/7/\u{fffd}",
];

/// A form, the part of the message that names its cause, and the form with its advice followed.
const REFUSED: [(&str, &str, &str); 17] = [
    ("input,output/1,1/3,5", "line 1: expected one column of input", "@"),
    ("Output\tInput/Copy/@", "two columns", "Input/@"),
    ("输入 输出/@", "delete this line and the output column", "@"),
    ("No Input!", "line 1: expected a heading with cases below it", "No Input!/@"),
    (
        "Sample Input 3/Sample Output/5/Input/@",
        "no case follows it",
        "Sample Input/@/Sample Output/5",
    ),
    ("/Input: 3/@", "line 2: expected a heading alone, found \"Input: 3\"", "Input:/@"),
    ("Sample Input 1 3 12", "its numbers may be cases", "Sample Input/@"),
    ("Sample Input: 3/@", "its numbers may be cases", "Sample Input:/@"),
    ("样例输入：3/@", "its numbers may be cases", "样例输入：/@"),
    ("Sample Input 100/@", "its numbers may be cases", "Sample Input/@"),
    ("输入３/@", "its numbers may be cases", "输入/@"),
    ("Input #1 2/@", "its numbers may be cases", "Input #/@"),
    ("HDU 1207/@", "line 1: expected a whole number", "HDU 1207/Input/@"),
    ("n,k", "put a line \"Input\" between them and the numbers", "n,k/Input/@"),
    ("Sample Output/@", "found \"Sample Output\"", "@"),
    ("a/b/c/d/e/f/g/h/i/j/k/Input/@", "at most ten lines", "Input/@"),
    ("Input/n = 3/@", "line 2: expected a whole number", "Input/@"),
];

fn text(form: &str) -> String {
    form.replace('/', "\n")
        .replace('@', input(&FIRST).trim_end())
        .replace('$', input(&SECOND).trim_end())
}

fn answers(form: &str) -> String {
    expected(&FIRST) + &if form.contains('$') { expected(&SECOND) } else { String::new() }
}

/// Runs every form through `feed`, which stands for the binary or the general Rust file.
pub fn check_forms(feed: impl Fn(String) -> assert_cmd::assert::Assert) {
    for form in READ {
        for end in ["\n", "\r\n"] {
            assert_eq!(printed(feed(text(form).replace('\n', end))), answers(form), "{form}");
        }
    }
    for (form, cause, mended) in REFUSED {
        bad_input(feed(text(form)), "", cause);
        assert_eq!(printed(feed(text(mended))), answers(mended), "{mended}");
    }
}

#[test]
fn pasted_forms_are_read_or_refused_with_a_way_out() {
    check_forms(feed);
}

#[test]
fn a_fault_below_the_cases_keeps_their_answers_and_has_the_right_line() {
    let below = input(&FIRST).lines().count() + 1;
    for (form, line, cause) in [
        ("@/Sample Output/7", below, "put a line \"Input\" above them"),
        ("@/Input/$", below, "put a line \"Input\" above them"),
        ("@/Copy", below, "found \"Copy\"\n"),
        ("Title/Input/@/Output/7/8/Input #2", below + 5, "no case follows"),
        ("Input/@/```3```", below + 1, "found \"```3```\""),
    ] {
        bad_input(feed(text(form)), &expected(&FIRST), &format!("line {line}: "));
        bad_input(feed(text(form)), &expected(&FIRST), cause);
    }
}

#[test]
fn long_lines_are_no_headings() {
    let prose = "the input, ".repeat(10_000);
    let form = format!("{prose}/Input/{prose}/@/Output/{prose} 7");
    assert_eq!(printed(feed(text(&form))), expected(&FIRST));
    bad_input(feed(text(&format!("Input/{prose} 7/@"))), "", "line 2: expected a whole number");
    bad_input(feed(text(&format!("input{}/@", "-".repeat(196)))), "", "at most 200 characters");
    bad_input(feed(text(&format!("{}input/@", " ".repeat(196)))), "", "put a line \"Input\"");
}
