//! What may still go otherwise on the judge.

use crate::check::build::{Candidate, language::Language};
use crate::check::run::{Attempt, SLOW, plan::Plan, process::Ending};
use crate::words::{Words, words};

/// What MinGW has beyond the standards, and Linux and macOS do not.
const WINDOWS_ONLY: [&str; 8] =
    ["windows.h", "conio.h", "io.h", "scanf_s", "printf_s", "itoa", "_i64toa", "strrev"];

pub fn on_build(plan: &Plan, candidate: &Candidate) -> Vec<Words> {
    let mut notes = Vec::new();
    let errors = candidate.errors();
    let is_named = |name: &&str| {
        let is_apart = |c: char| !c.is_alphanumeric() && !"_.".contains(c);
        errors.iter().any(|error| error.split(is_apart).any(|word| word == *name))
    };
    let is_abroad = plan.judge.site.runs_windows
        && !cfg!(windows)
        && candidate.language.is_some_and(Language::is_c_or_cpp)
        && matches!(candidate.build.ending, Ending::Error(_));
    if let Some(name) = WINDOWS_ONLY.into_iter().find(is_named).filter(|_| is_abroad) {
        notes.push(words!(
            "{name} exists only on Windows. The judge may have it, but it cannot be checked here.",
            "{name} 只在 Windows 上才有。评测网站上也许能用，但本机无法检查。"
        ));
    }
    if candidate.build.keeps_own_long {
        notes.push(words!(
            "Not every long could be given the judge's width here. Where 64 bits are needed, write long long.",
            "本机无法让每个 long 都与评测网站上的位数相同。需要 64 位的地方请写 long long。"
        ));
    }
    notes
}

pub fn on_accepted(plan: &Plan, attempts: &[Attempt]) -> Vec<Words> {
    let mut notes = Vec::new();
    let lacks_line_end = attempts.iter().any(|attempt| attempt.output.lacks_last_line_end());
    if lacks_line_end && !plan.judge.site.ignores_trailing_blanks {
        notes.push(words!(
            "The last answer has no line end. The judge may want one, so print it.",
            "最后一个答案后面没有换行。评测网站可能要求换行，请补上。"
        ));
    }
    let time = attempts.iter().map(|attempt| attempt.time).max().unwrap_or_default();
    if time > SLOW {
        notes.push(words!(
            "A run took {time:.1?}, and these judges allow 1 to 3 s.",
            "有一次运行用了 {time:.1?}，而这些评测网站的时限是 1 到 3 秒，可能超时。"
        ));
    }
    notes
}

pub fn on_late_option(option: &str) -> Words {
    words!(
        "{option} came after --check, so it went to your program. Options go first.",
        "{option} 写在了 --check 后面，所以被传给了你的程序。选项要写在最前面。"
    )
}
