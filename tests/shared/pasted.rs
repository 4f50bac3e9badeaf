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
    "Sample Input/@/Sample Output/2/# 读取输入/n = int(data[0])/ans = f[input];",
    "Sample Input/@/Sample Output/2/Huge input, scanf is recommended./1. use long long",
    "输入 #1/@/输出 #1/2/输入的 n 不超过 35。",
    "Sample Input 1/@/Sample Output 1/2/2. Sample Input/$/Sample Output/9",
    "Sample Input 1/@/Sample Output 1/2/Input/$",
    "Sample Input One/@/Sample Output One/2/Sample Input Three/$",
    "Sample Input/@/Sample Output/2/Sample Input Two/Download/$/Sample Output Two/9",
    "样例输入一/@/样例输出一/2/样例输入二/$",
    "输入 #1复制/@/输出 #1复制/2/输入 #2复制/复制/$",
    "Input/@/Output/7/【输入样例 2】/$",
    "输入输出样例/示例 1/输入/@/输出/7/示例 2/输入/$/输出/9/运行限制/最大运行时间：1s",
    "Input/A number./Output/For each input, print 1 line./It has 17 digits./Sample Input/@",
    "Input/A number./Output/The moves./## Sample Input/Copy/@",
    "Input/@/Output/7/Sample Input 2/Download/$",
    "Input/@/Output/7/The input has at most 35 lines, and for input 3 the answer is 26",
    "Input/@/Output/7/【样例 1 说明】/3 个盘子需要 26 步。",
    "Sample Input/@/Sample Output/2/Hint/Huge input, scanf is recommended.",
    "Sample Input/@/Huge input, scanf is recommended.",
    "样例输入/@/样例输出/2/对于 100% 的输入数据/1 ≤ n ≤ 35",
    "样例输入/@/样例输出/2/【输入输出样例说明】/Explanation of sample input 1",
    "Sample Input/@/Output for the Sample Input/2/Sample Input/$/Output for Sample Input 2/3",
    "输入数据 1/@/输出数据 1/2/26/输入数据 2/$",
    "输入示例1/@/输出示例1/2/範例輸入 2/$",
    "Input/@/Output/7/Sample Input 2./$",
    "样例输入/@/样例输出/2/提示/样例输入对应上面的图。",
    "样例输入/@/样例输出/2/样例输入说明/3 个盘子需要 26 步。",
    "Sample Input/@/Sample Output/2/Sample input is shown in figure 1.",
    "样例输入/@/样例输出/2/### 样例输入2/复制/$/### 样例输出2/复制/26",
    "Input/@/Output/2/**Sample Input #2**/Copy/$",
    "Input/@/Output/2/### 输入输出样例 1/见附件。",
    "Sample Input/@/Answer/2/26",
    "在这里给出一组输入。例如：/@/在这里给出相应的输出。例如：/7",
    "测试输入/@/运行结果/7/第二组输入/$/Expected:/9",
    "Input/@/Input/$/Output/7/Output/9",
    "\"Input\"/@/\"Output\"/\"7\"",
    "输入/@/预期输出/7/标准输入/$/期望输出/9",
    "一、样例输入/复制代码/@/二、正确输出/7",
    "=== Sample Input ===/~~~/@/~~~/Correct Output/~~~/7/~~~",
    "input.txt/@/output.txt/7/Inputs/$/Outputs/9",
    "stdin/@/stdout/7/輸入資料 2/$/参考答案/9",
    "Input/@/Output\t7/Input/$",
    "Input/@/Output/7/Output for Sample Input 1 is explained below",
    "Input/@/Output/2/【输入输出样例 1 说明】",
    "Input/@/Output/2/Sample Input 1 Explanation/Three disks take 26 moves./Sample Input 2/$",
    "输入/@/输出/2/样例输入1解释：/輸入 #1 說明/範例輸入 1 解釋",
    "输入/@/输出/2/说明：输入 3 时，答案是 26。/Explanation: input 3 gives 26",
    "=== Sample Input 1 ===/@/=== Sample Output 1 ===/7/> 样例输入 2/$",
    "Input/~~~text/@/~~~",
    "~~~input1/@/~~~/~~~output1/7/~~~/~~~ input2/$/~~~",
];

const NO_HEADING: &str = "put a line \"Input\" right above numbers that are all cases, put \"Output\" \
                          right above answers, and delete other numbers, such as those in notes";
const LATE: &str = "if they are all cases, put a line \"Input\" above them";
const NUMBERED: &str = "if they are all cases, move them to the next line";
const NO_INPUT: &str = "write the input of its numbers above it";
const MIXED: &str = "write cases as bare numbers, and \"Output\" above answers";
const PAGE: &str = "paste from the sample's heading on";
const NO_CASE: &str = "no case follows it";

/// A form in which `!` marks the line that is named, the way out, and the form with it followed.
const REFUSED: &[(&str, &str, &str)] = &[
    ("!input,expected/1,2/3,26", NO_HEADING, "input,expected/Input/@"),
    ("!Output\tInput/Copy/$", NO_HEADING, "Output\tInput/Copy/Input/@"),
    ("!输入输出样例/$/7", NO_HEADING, "输入输出样例/Input/@"),
    ("HDU 1207/!Sample Inptu/$", NO_HEADING, "HDU 1207/Sample Inptu/Input/@"),
    ("Input/@/!Sample Ouput/2/26", NO_HEADING, "Input/@/Sample Ouput/Output/2/26"),
    ("!Inputcopy\tOutputcopy/$/7", NO_HEADING, "Inputcopy\tOutputcopy/Input/@/Output/7"),
    ("Input/@/!unknown/$", NO_HEADING, "Input/@/unknown/Input/$"),
    ("Input/@/Output/2/!My tests/$", NO_HEADING, "Input/@/Output/2/My tests/Input/$"),
    ("Input/@/Output/2/Hint/!Source/2008", NO_HEADING, "Input/@/Output/2/Hint/Source"),
    ("Input/@/!Output: 2/26", NO_HEADING, "Input/@/Output: 2"),
    ("Input/```/@/!```/```/$/```", NO_HEADING, "Input/```/@/```/```/Input/$/```"),
    ("Input/@/!,Input/$", NO_HEADING, "Input/@/,Input/Input/$"),
    ("@/!Sample Output/7", LATE, "Input/@/Sample Output/7"),
    ("@/!Input/$", LATE, "Input/@/Input/$"),
    ("/!Input: 3", NUMBERED, "Input:/@"),
    ("!Sample Input 1 3 12", NUMBERED, "Sample Input/@"),
    ("!Sample Input 100/$", NUMBERED, "Sample Input/@"),
    ("!样例输入：3/$", NUMBERED, "样例输入：/@"),
    ("!输入３/$", NUMBERED, "输入/@"),
    ("!Input #1 2/$", NUMBERED, "Input #/@"),
    ("Input/@/Output/2/!**Input:** 3", NUMBERED, "Input/@/Output/2/**Input:**/$"),
    ("输入/@/输出/7/!输入：n = 3，这是第二组。", NUMBERED, "输入/@/输出/7/输入：/$"),
    ("Input/@/Output/2/!Input\t3", NUMBERED, "Input/@/Output/2/Input/$"),
    ("Input/@/Output/2/!Input\tn = 3", NUMBERED, "Input/@/Output/2/Input/$"),
    ("Input/@/Output/2/!Input = 3", NUMBERED, "Input/@/Output/2/Input =/$"),
    ("Input/@/Output/2/!Sample Input 2 n=3", NUMBERED, "Input/@/Output/2/Sample Input 2/$"),
    ("Input/@/Output/2/!Example 2: Input: 3 Output: 26", NUMBERED, "Input/@/Output/2/Input:/$"),
    ("!Sample Input = 3/$", NUMBERED, "Sample Input =/@"),
    ("输入/@/输出/7/!> 样例输入 -> 3/$", NUMBERED, "输入/@/输出/7/> 样例输入 ->/$"),
    ("输入/@/输出/7/!样例输入 1 说明 3", NUMBERED, "输入/@/输出/7/样例输入 1 说明"),
    ("输入/@/输出/7/!样例输入 1 说明/3", NO_HEADING, "输入/@/输出/7/样例输入 1 说明"),
    ("Input/@/!Sample Output = 26", MIXED, "Input/@/Sample Output/26"),
    ("!Sample Output/7", NO_INPUT, "Input/@/Sample Output/7"),
    ("!预期/2/26", NO_INPUT, "Input/@/预期/2/26"),
    ("!期望/2/26", NO_INPUT, "Input/@/期望/2/26"),
    ("!正确/2/26", NO_INPUT, "Input/@/正确/2/26"),
    ("!Correct/2/26", NO_INPUT, "Input/@/Correct/2/26"),
    ("Input/@/Output/7/!Output\t26", NO_INPUT, "Input/@/Output/7"),
    ("Input/@/Output/7/n = 3/!Output/26", NO_INPUT, "Input/@/Output/7/n = 3/Input/$/Output/26"),
    ("Input/@/Output/7/!Output: 26", NO_INPUT, "Input/@/Output/7"),
    ("Input/!n = 3/$", MIXED, "Input/@"),
    ("Input/@/!Output 1/7", MIXED, "Input/@/Output/7"),
    ("Input/@/!```3```", MIXED, "Input/@/Input/$"),
    ("汉诺塔III/Input/!每次输入一个N值(1<=N=35)。/Output/Sample Input/$", PAGE, "Sample Input/@"),
    ("!a/b/c/d/e/f/g/h/i/j/k/Input/$", PAGE, "Input/@"),
    ("!Input", NO_CASE, "Input/@"),
    ("!Input/A number./Output/The moves.", NO_CASE, "Input/@/A number./Output/The moves."),
    ("Input/@/Output/7/8/!Input #2", NO_CASE, "Input/@/Output/7/8"),
    ("Input/@/!Input/Output/7", NO_CASE, "Input/@/Output/7"),
    ("Copy/!n,k/No cases", "write the cases under a line \"Input\"", "Copy/n,k/No cases/Input/@"),
];

fn text(form: &str) -> String {
    form.replace('/', "\n")
        .replace('@', input(&FIRST).trim_end())
        .replace('$', input(&SECOND).trim_end())
}

fn answers(form: &str) -> String {
    expected(&FIRST) + &if form.contains('$') { expected(&SECOND) } else { String::new() }
}

#[test]
fn pasted_forms_are_read() {
    for form in READ {
        for end in ["\n", "\r\n"] {
            assert_eq!(printed(feed(text(form).replace('\n', end))), answers(form), "{form}");
        }
    }
}

#[test]
fn a_refusal_keeps_the_earlier_answers_and_names_the_line_and_a_way_out() {
    for (form, way_out, mended) in REFUSED {
        let (above, rest) = form.split_once('!').unwrap();
        let kept = if above.contains('@') { expected(&FIRST) } else { String::new() };
        let line = format!("{NAME}: line {}: ", text(above).lines().count() + 1);
        let words = format!("found \"{}\"; ", rest.split('/').next().unwrap().escape_debug());
        for part in [&line, &words, *way_out] {
            bad_input(feed(text(&[above, rest].concat())), &kept, part);
        }
        assert_eq!(printed(feed(text(mended))), answers(mended), "{mended}");
    }
}

#[test]
fn fences_do_not_count_towards_the_ten_lines_of_a_title() {
    for fence in ["```", "~~~"] {
        let title = format!("{fence}text/a title/{fence}/").repeat(10);
        assert_eq!(printed(feed(text(&format!("{title}Input/@")))), answers("@"));
        bad_input(feed(text(&format!("{title}one more/Input/@"))), "", "at most ten lines");
    }
}

#[test]
fn long_lines_are_no_headings() {
    let (prose, blanks) = ("the input, ".repeat(10_000), " ".repeat(300));
    for form in [
        format!("{prose}/Input/@/{prose}/Output/{prose} 7"),
        format!("Input/@/Output/7/{blanks}input{blanks}/$"),
    ] {
        assert_eq!(printed(feed(text(&form))), answers(&form));
    }
    bad_input(feed(text(&format!("Input/{prose} 7/@"))), "", "line 2: expected a whole number");
    bad_input(feed(text(&format!("input{}/@", "-".repeat(196)))), "", "at most 200 characters");
    bad_input(feed("-".repeat(200) + "7"), "", "line 1: expected a whole number");
    for (rest, way_out) in [
        (format!("{prose}/$"), NO_HEADING),
        (format!("Input: {}", "3 ".repeat(200)), NUMBERED),
        (format!("Input{blanks}- 3"), NUMBERED),
    ] {
        bad_input(feed(text(&format!("Input/@/Output/7/{rest}"))), &answers("@"), way_out);
    }
}
