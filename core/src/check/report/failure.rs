//! The lines that show a failing run: its input, its output, and how it ended.

use crate::check::build::dialect::{GAINED, LOST};
use crate::check::diagnose::narrow::{Blame, Narrowed};
use crate::check::run::{Attempt, SLOW, TIME_LIMIT, compare::Verdict, plan::Plan, process::Ending};
use crate::printable::printable;
use crate::words::{Words, words};

const LONGEST_VALUE: usize = 68;
/// Room for two states of 65 rings, so that an overflow's input can be copied.
pub const LONGEST_LINE: usize = 280;
/// A longer run's cases are not listed.
const MOST_LISTED: usize = 12;

/// `input:`, and where they are of use, `expected:` and `got:`.
pub fn values(plan: &Plan, narrowed: &Narrowed) -> Vec<Words> {
    let Attempt { run, output, verdict, ending, .. } = &narrowed.smallest;
    let row = |label: &str, value| Words::from(format!("{label:10}")).and(value);
    let value = |text: &str| shorten(text, LONGEST_VALUE);
    let mark = || Words::from('"'.to_string());
    let quoted = |text: &str| mark().and(value(text)).and(mark());
    let count = run.len();
    if count > 1 && narrowed.blame != Blame::AfterOthers {
        let all = words!("{count} cases in one run", "共 {count} 组数据（一次性输入）");
        let mut lines = vec![row("input:", all)];
        let answers = output.answers.join("\n") + "\n";
        if *ending == Ending::Success && answers.len().max(output.printed.len()) < LONGEST_VALUE {
            lines
                .extend([row("expected:", quoted(&answers)), row("got:", quoted(&output.printed))]);
        }
        return lines;
    }
    let (expected, got) = output.last_pair();
    let [wanted, printed] = match verdict {
        Verdict::PresentationError => [quoted(&format!("{expected}\n")), quoted(&output.printed)],
        _ if got.is_empty() => [value(expected), words!("(nothing)", "（没有输出）")],
        _ => [value(expected), value(got)],
    };
    let input = cases(plan, &run[count - 1..]);
    let mut lines = vec![row("input:", input), row("expected:", wanted), row("got:", printed)];
    let all = &narrowed.whole.output.printed;
    if *verdict == Verdict::WrongAnswer && all.len() > output.printed.len() && !all.contains('\n') {
        lines.push(
            words!("More cases share one line: ", "多组数据的输出连成了一行：").and(value(all)),
        );
    }
    if *verdict == Verdict::WrongAnswer && expected.len() > LONGEST_VALUE {
        let digit = expected.bytes().zip(got.bytes()).take_while(|(a, b)| a == b).count() + 1;
        lines.push(words!("They differ from digit {digit} on.", "从第 {digit} 位起不同。"));
    }
    lines
}

pub fn ending(Narrowed { smallest, slowest_part, .. }: &Narrowed) -> Option<Words> {
    let limit = TIME_LIMIT.as_secs();
    let late = words!("It was still running after {limit}s.", "超时：运行 {limit} 秒后仍未结束。");
    Some(match smallest.ending {
        Ending::Success => return None,
        Ending::OutOfTime => match *slowest_part {
            Some(time) if time > SLOW => late.then(words!(
                "Even a run of smaller or fewer cases took {time:.1?}.",
                "算法太慢：减小数据规模后仍需 {time:.1?}。"
            )),
            _ => late,
        },
        Ending::Error(status) => match status.code() {
            Some(code @ -255..) => words!("It ended with {status}.", "程序以退出码 {code} 结束。"),
            _ => words!("It ended with {status}.", "程序异常终止（{status}）。"),
        },
        _ => words!("It printed far more than was expected.", "输出远远多于预期。"),
    })
}

pub fn blame(plan: &Plan, Narrowed { smallest, blame, .. }: &Narrowed) -> Option<Words> {
    let earlier = &smallest.run[..smallest.run.len() - 1];
    Some(match blame {
        Blame::AfterOthers => words!(
            "This case passes alone, and fails only after others. Before it came: ",
            "这组数据单独测是对的，排在其他数据之后才出错。前一组输入是："
        )
        .and(cases(plan, earlier)),
        Blame::WholeRun | Blame::RunLength if smallest.run.len() <= MOST_LISTED => {
            words!("The cases were: ", "这些数据是：").and(cases(plan, &smallest.run))
        }
        Blame::SearchStopped if earlier.is_empty() => words!(
            "A smaller case may fail too: the search was stopped to save time.",
            "更小的数据也可能出错：为节省时间，未继续查找。"
        ),
        Blame::SearchStopped => words!(
            "The search for one failing case was stopped to save time.",
            "为节省时间，未继续定位具体是哪组数据出错。"
        ),
        _ => return None,
    })
}

fn cases(plan: &Plan, run: &[usize]) -> Words {
    let texts = run.iter().map(|&at| plan.trials[at].text.trim_end().replace('\n', " "));
    shorten(&Vec::from_iter(texts).join("; "), LONGEST_LINE)
}

/// `text` on one line, with its middle left out if it has over `most` characters.
pub fn shorten(text: &str, most: usize) -> Words {
    // Not only a compiler shows a renamed name: a macro may print it, as `#x` does.
    let text = &text.replace(LOST, "").replace(GAINED, "");
    let (all, count) = (Vec::from_iter(text.chars()), text.chars().count());
    if count <= most {
        return printable(text).into();
    }
    let part = |part: &[char]| printable(&String::from_iter(part));
    let (start, end) = (part(&all[..most / 3]), part(&all[count - most / 3..]));
    words!("{start}...{end} ({count} characters)", "{start}...{end}（共 {count} 个字符）")
}
