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
    "Sample Input/@/Sample Output/2/n = int(input())/print(3 ** n - 1)/3",
    "Sample Input/@/Sample Output/2/# 读取输入/n = int(data[0])/ans = f[input];",
    "Input/@/Output/2/# input/f[0] = 0/input()/f[1] = 2/# 输入/f[2] = 8",
    "样例输入/@/样例输出/2/思路：输入n，递推式为：f(n)=3*f(n-1)+2。/输入：一个整数/样例：输入 3",
    "Sample Input/@/Sample Output/2/Huge input, scanf is recommended./1. use long long",
    "Sample Input/@/Sample Output/2/Moves for this input:/1 -> 2/2 3",
    "输入 #1/@/输出 #1/2/输入的 n 不超过 35。",
    "Input/@/Output/7/Here is another input./```/$/```/Output/9",
    "Input/复制/@/完/Output/7/Second input, with two cases/复制/$/完/Output/9",
    "Input/@/Here is another input./$/Output/9",
    "Input/@/Output/7/第 2 组输入/$/输出/9",
    "Sample Input 1/@/Sample Output 1/2/2. Sample Input/$/Sample Output/9",
    "Sample Input 1/@/Sample Output 1/2/Sample Input 2 (large, edge case)/$",
    "Sample Input 1/@/Sample Output 1/2/Input/$",
    "Sample Input One/@/Sample Output One/2/Sample Input Three/$",
    "Sample Input/@/Sample Output/2/Sample Input Two/Download/$/Sample Output Two/9",
    "样例输入/@/样例输出/2/Sample Input 2 (large, edge case)/$",
    "样例输入一/@/样例输出一/2/样例输入二/$",
    "输入 #1复制/@/输出 #1复制/2/输入 #2复制/复制/$",
    "Input/@/Output/7/【输入样例 2】/$",
    "输入输出样例/示例 1/输入/@/输出/7/示例 2/输入/$/输出/9/运行限制/最大运行时间：1s",
    "输入输出样例/@/结尾无空行/输出/7",
    "Input/A number./Output/For each input, print 1 line./It has 17 digits./Sample Input/@",
    "Input/A number./Output/The moves./## Sample Input/Copy/@",
    "Input/A number./Output/The moves./Sample Input 1 (small)/Copy/@",
    "Input/A number./Output/The moves./Here is a test input./@",
    "Input/@/Output/7/Sample Input 2/Download/$",
    "Input/@/Output/7/The input has at most 35 lines, and for input 3 the answer is 26",
    "Input/@/Output/7/输入输出样例 2/复制/$/输出/7",
    "Input/@/Output/7/【输入输出样例 1 说明】/3 个盘子需要 26 步。",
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
    "Input/@/Output/7/Sample Input 2./$",
    // A sentence is no heading, though one more word may be.
    "样例输入/@/样例输出/2/提示/样例输入对应上面的图。",
    "样例输入/@/样例输出/2/样例输入说明/3 个盘子需要 26 步。",
    "Sample Input/@/Sample Output/2/Sample input is shown in figure 1.",
    "Sample Input/@/Sample Output/2/Sample Input Number Two/$/Sample Output/9",
    // A labelled sample is a heading, whatever its marks.
    "样例输入/@/样例输出/2/### 样例输入2/复制/$/### 样例输出2/复制/26",
    "Input/@/Output/2/**Sample Input #2**/Copy/$",
    "Input/@/Output/2/### Sample Input/Its first line is T.",
    "Input/@/Output/2/### 输入输出样例 1/见附件。",
    // `input()` names nothing.
    "样例输入/@/样例输出/2/print(f(int(input())))/1/2/输出结果如下",
    "Sample Input/@/Sample Output/2/n = int(raw_input())/1/2",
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
    ("Input/示例 1/@", "line 2: expected a whole number", "Input/@"),
    ("输入输出样例/示例 1 3/输入/@", "line 2: expected a whole number", "输入输出样例/输入/@"),
    ("Input/n = 3/@", "line 2: expected a whole number", "Input/@"),
];

const PAGE: &str = "paste from the sample's heading on";

/// Forms in which `$` may be cases or answers, and the same with the advice followed.
const UNMARKED: &[(&str, &str)] = &[
    ("```/@/```/```/$/```", "Input/```/@/```/Input/```/$/```"),
    ("Input/```text/@/```/Result/```text/$/```", "Input/```text/@/```/Output/```text/7/```"),
    ("Input/@/Here is another input./It is small./$", "Input/@/Input/$"),
    ("Input/@/For this input, the output is as follows./$", "Input/@/Output/7"),
    ("Input/@/Output/7/For input 3, the output is/$/The output is long.", "Input/@/Output/7"),
    ("Input/@/Output/7/The second input: 3/$/Output/9", "Input/@/Output/7/Input/$/Output/9"),
    // An output needs its input.
    ("Input/@/Output/7/Second input/n = 3/Output/$", "Input/@/Output/7/Input/$/Output/9"),
    ("Input/Copy/@/Output/7/Second input/3 disks/Output/Copy/$", "Input/@/Output/7/Input/$"),
];

/// `$` is read below these, and so an output must come next.
const DOUBTFUL: &[&str] = &[
    "For this input, the answer is",
    "对于样例输入，移动方案如下。",
    "这组输入对应的输出如下。",
    "Second input, with two cases",
    "Sample Input Explained",
    "Explanation of sample input 1",
    "Sample Input, as the picture shows it",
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
fn pasted_forms_are_read_or_refused_with_a_way_out() {
    for form in READ {
        for end in ["\n", "\r\n"] {
            assert_eq!(printed(feed(text(form).replace('\n', end))), answers(form), "{form}");
        }
    }
    for (form, mended) in UNMARKED {
        bad_input(feed(text(form)), &expected(&FIRST), "may be cases or answers");
        assert_eq!(printed(feed(text(mended))), answers(mended), "{mended}");
    }
    for line in DOUBTFUL {
        let form = format!("Sample Input/@/Sample Output/7/{line}/$");
        let named = format!("line {}: expected a heading", input(&FIRST).lines().count() + 4);
        for rest in ["", "/That is all./Output/9", "/Input/@/Output/7"] {
            bad_input(feed(text(&format!("{form}{rest}"))), &answers("$"), &named);
        }
        for mended in [format!("{form}/Output/9"), form.replace('$', "Input/$")] {
            assert_eq!(printed(feed(text(&mended))), answers("$"), "{mended}");
        }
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
fn a_fault_below_the_cases_keeps_their_answers_and_has_the_right_line() {
    let below = input(&FIRST).lines().count() + 1;
    for (form, line, cause) in [
        ("@/Sample Output/7", below, "put a line \"Input\" above them"),
        ("@/Input/$", below, "put a line \"Input\" above them"),
        ("@/Copy", below, "found \"Copy\"\n"),
        ("Title/Input/@/Output/7/8/Input #2", below + 5, "no case follows"),
        ("Input/@/Output/7/Input: n = 3", below + 3, "its numbers may be cases"),
        ("输入/@/输出/7/输入：n = 3，这是第二组。", below + 3, "its numbers may be cases"),
        ("Sample Input/@/Output/7/Sample Input 2 (n = 35)/$", below + 3, "numbers may be cases"),
        ("Sample Input/@/Output/7/Sample Input Two/n = 3", below + 4, "found \"n = 3\""),
        ("Sample Input/@/Output/7/Sample Input = 3", below + 3, "no case follows"),
        ("样例输入/@/样例输出/7/Sample Input = 3", below + 3, "no case follows"),
        ("样例输入/@/样例输出/2/> 样例输入2/> 3/> 样例输出2/> 26", below + 4, "found \"> 3\""),
        ("Input/@/The second input 1 3 12", below + 1, "its numbers may be cases"),
        ("Input/@/The second sample input is 12", below + 1, "no case follows"),
        ("Input/Copy/@/Copy 3", below + 2, "found \"Copy 3\""),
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
    let below_output = |rest: String| feed(text(&format!("Input/@/Output/7/{rest}")));
    bad_input(below_output(format!("{prose}/$")), &answers("$"), "may be cases");
    bad_input(below_output(format!("Input: {}", "3 ".repeat(200))), &answers("@"), "may be cases");
    let indented = format!("Input/@/Output/7/{}input/$", " ".repeat(300));
    assert_eq!(printed(feed(text(&indented))), answers("$"));
}
