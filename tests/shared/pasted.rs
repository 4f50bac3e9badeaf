//! A sample pasted from a problem page. In the forms here `/` ends a line, and `@` and `$` stand
//! for two clean inputs.

use crate::support::run::*;

const FIRST: [u32; 2] = [2, 4];
const SECOND: [u32; 1] = [5];

const READ: &[&str] = &[
    "Sample Input 1/@",
    "样例输入/Copy/@",
    "输入样例:/@/结尾无空行",
    "HDU 2077/Sample Input/@/Sample Output/2/19684",
    "```/@/```",
    "```text/@/```/``` c++/```",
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
    "Sample Input/@/Sample Output/2/n = int(input())/3",
    "Sample Input/@/Sample Output/2/for line in input().split():/3/Scanner input = in;/4",
    "Sample Input/@/Sample Output/2/The input is read until it ends./$",
    "Input/@/Output/7/Here is another input./```/$",
    "Input/@/Output/7/Sample Input 2/Download/$",
    "Input/@/Output/7/The input has at most 35 lines, and for input 3 the answer is 26",
    "Input/@/Output/7/输入输出样例 2/复制/$/输出/7",
    "Input/@/Output/7/【输入输出样例 1 说明】/3 个盘子需要 26 步。",
    "Input/@/Output/7/input.close();/3/scanf(\"%d\", &input);/4",
    "Sample Input/@/Sample Output/2/Hint/Huge input, scanf is recommended.",
    "Sample Input/@/Huge input, scanf is recommended.",
    "Sample Input/@/Sample Output/2/Use scanf for the input./Source/2008",
    "样例输入/@/样例输出/2/建议用 scanf 读取输入数据。/【来源】/2008",
    "样例输入/@/样例输出/2/对于 100% 的输入数据/1 ≤ n ≤ 35",
    "样例输入/@/样例输出/2/【输入输出样例 1 说明】/Explanation of sample input 1",
    "Sample Input/@/Output for the Sample Input/2/Sample Input/$/Output for Sample Input 2/3",
    "输入数据 1/@/输出数据 1/2/26/输入数据 2/$",
    "输入示例1/@/输出示例1/2/範例輸入 2/$",
    "输入输出样例/@/输出/2/26",
    "Here is the input./@/Here is sample input 2./$/The output is 26.",
    "Input/@/Output/7/Now, for another test, the input is:/$",
    "Input/@/Output/7/=== Input (stdin) ===/$",
    "Input/@/Output/7/input.txt/$",
    "Input/@/Output/7/Sample Input 2./$",
];

/// A form, the part of the message that names its cause, and the form with its advice followed.
const REFUSED: &[(&str, &str, &str)] = &[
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
    (
        "汉诺塔III/Input/包含多组数据，每次输入一个N值(1<=N=35)。/Output/Sample Input/@",
        PAGE,
        "Sample Input/@",
    ),
    ("Input/There are at most 20 cases./Output/Sample Input/@", PAGE, "Sample Input/@"),
    ("Input/The input has 20 lines/Output/Sample Input/@", PAGE, "Sample Input/@"),
    ("Input/n = 3/@", "line 2: expected a whole number", "Input/@"),
];

const PAGE: &str = "paste from the sample's heading on";

/// Forms in which `$` may be cases or answers, and the same with the advice followed.
const UNMARKED: &[(&str, &str)] = &[
    ("```/@/```/```/$/```", "Input/```/@/```/Input/```/$/```"),
    ("Input/```text/@/```/Result/```text/$/```", "Input/```text/@/```/Output/```text/7/```"),
    ("Input/@/Output/7/Here is another input./It is small./$", "Input/@/Output/7/Input/$"),
    ("Input/@/Output/7/Here is another input./(from the source)/$", "Input/@/Output/7/Input/$"),
    ("Input/@/Output/7/Here is another input./3 disks", "Input/@/Output/7/Input/$"),
    ("Input/@/Output/7/Sample Input 2 (n = 35 at most)/$", "Input/@/Output/7/Input/$"),
    ("Input/@/For this input, the output is as follows./$", "Input/@/Output/7"),
    ("输入/@/这组输入对应的输出如下。/$", "输入/@/输出/7"),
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
    for (form, mended) in UNMARKED {
        bad_input(feed(text(form)), &expected(&FIRST), "may be cases or answers");
        assert_eq!(printed(feed(text(mended))), answers(mended), "{mended}");
    }
    for heading in ["输入输出样例", "Sample Input/Output"] {
        for rest in ["/@/$", "/@/$/Input/@"] {
            let run = feed(heading.to_string() + &text(rest));
            bad_input(run, &answers("$"), "line 1: expected a heading for each part");
        }
        assert_eq!(printed(feed(heading.to_string() + &text("/@/Output/7"))), answers("@"));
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
        ("Input/@/Output/7/Input: n = 3", below + 3, "its numbers may be cases"),
        ("Input/@/Output/7/The second input 1 3 12", below + 3, "its numbers may be cases"),
        ("Input/@/Output/7/The second input, in words/three/3", below + 3, "cases or answers"),
        ("Input/@/Output/7/The second input, a half/1.5", below + 4, "found \"1.5\""),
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
    for below in [format!("{prose}/$"), format!("Input: {}", "3 ".repeat(200))] {
        bad_input(
            feed(text(&format!("Input/@/Output/7/{below}"))),
            &expected(&FIRST),
            "may be cases",
        );
    }
    let indented = format!("Input/@/Output/7/{}input/$", " ".repeat(300));
    assert_eq!(printed(feed(text(&indented))), answers("$"));
}
