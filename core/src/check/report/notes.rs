//! What may still go otherwise on the judge.

use super::quote;
use crate::check::build::stray::Stray;
use crate::check::build::{Candidate, findings, language::Language};
use crate::check::run::{Attempt, SLOW, plan::Plan};
use crate::problem::site::{Blanks, Standard};
use crate::words::{Words, words};

pub fn on_build(plan: &Plan, candidate: &Candidate) -> Vec<Words> {
    let (mut notes, build, judge) = (Vec::new(), &candidate.build, plan.judge.name);
    if let Some(Standard { name, .. }) = build.recipe.standard.filter(|_| build.is_built()) {
        notes.push(words!(
            "It was built as {name}, since this compiler's default refuses it.",
            "本机编译器的默认标准无法编译，已改用 {name}。"
        ));
    }
    if let Some(error) = &build.windows_error {
        let note = words!(
            "The branch for _WIN32 does not build here, so the other was checked: ",
            "_WIN32 的分支在本机无法编译，已改为检查另一个分支："
        );
        notes.push(note.and(quote(error, candidate)));
    }
    if let Some(finding) = &build.too_new {
        let note = words!(
            "The site of {judge} has neither <bits/stdc++.h> nor C++11. Without them: ",
            "{judge} 所在网站不支持 <bits/stdc++.h> 和 C++11，没有它们时："
        );
        notes.push(note.and(quote(finding, candidate)));
    }
    if !build.is_built() {
        notes.extend(on_errors(plan, candidate));
    }
    let unlisted = match candidate.language {
        Some(Language::Python) if !plan.judge.site.lists_python => Some("Python"),
        Some(Language::Rust) if !plan.judge.site.lists_rust => Some("Rust"),
        _ => None,
    };
    if let Some(language) = unlisted {
        notes.push(words!(
            "The site of {judge} does not list {language} among its languages.",
            "{judge} 所在网站的语言列表里没有 {language}。"
        ));
    }
    if build.keeps_own_long {
        notes.push(words!(
            "Not every long could be given the judge's width here. Where 64 bits are needed, write long long.",
            "本机无法让每个 long 都与评测网站上的位数相同。需要 64 位的地方请写 long long。"
        ));
    }
    notes
}

fn on_errors(plan: &Plan, candidate: &Candidate) -> Vec<Words> {
    const TOOL_FAULTS: [&str; 4] = ["cannot find", "cannot open", "cannot exec", "ld: library"];
    let (mut notes, build) = (Vec::new(), &candidate.build);
    let errors = build.errors().concat();
    let text = candidate.source().map_or("", |source| &source.text);
    let is_for_windows =
        plan.judge.site.runs_windows && candidate.language.is_some_and(Language::is_c_or_cpp);
    if let Some(finding) = findings::missing_header(&build.messages, build.copy) {
        let note = words!("A header may be missing: ", "可能缺少头文件：");
        notes.push(note.and(quote(finding, candidate)));
    }
    let windows_only = findings::windows_only(&build.messages, build.copy, text);
    if let Some(name) = windows_only.filter(|_| is_for_windows) {
        let maker = if cfg!(windows) { ", in Microsoft's compiler" } else { "" };
        notes.push(words!(
            "{name} exists only on Windows{maker}. The judge may have it, but it cannot be checked here.",
            "{name} 只有 Windows 上的某些编译器支持。评测网站上也许能用，但本机无法检查。"
        ));
    } else if errors.contains("bits/stdc++.h") && candidate.language == Some(Language::Cpp) {
        notes.push(words!(
            "Only GCC has bits/stdc++.h. Set CXX to its g++, or include the standard headers.",
            "只有 GCC 才有 bits/stdc++.h。请把环境变量 CXX 设为它的 g++，或改用标准头文件。"
        ));
    } else if TOOL_FAULTS.iter().any(|sign| errors.contains(sign)) && !errors.contains(build.copy) {
        notes.push(words!(
            "This names no line of your source, so the compiler's installation may be at fault.",
            "这个错误与源文件的任何一行都无关，可能是编译器没有装好。"
        ));
    }
    notes.extend(candidate.stray.map(on_stray));
    notes
}

fn on_stray(Stray { line, character }: Stray) -> Words {
    const CHINESE_MARKS: &str = "，。；：？！、（）【】｛｝《》“”‘’＝\u{3000}";
    match character {
        mark if CHINESE_MARKS.contains(mark) => words!(
            "\"{mark}\" is Chinese punctuation, on line {line}. Type it again in English mode.",
            "第 {line} 行的“{mark}”是中文标点。请切换到英文输入法，重新输入。"
        ),
        '\u{a0}' => words!(
            "There is a no-break space on line {line}, as web pages have. Replace it with a plain space.",
            "第 {line} 行有不换行空格，网页上的代码里常有这种空格。请把它换成普通空格。"
        ),
        _ => words!(
            "The code on line {line} has a character outside ASCII. Type it again in English mode.",
            "第 {line} 行的代码里有非 ASCII 字符。请切换到英文输入法，重新输入。"
        ),
    }
}

pub fn on_accepted(plan: &Plan, attempts: &[Attempt]) -> Vec<Words> {
    let mut notes = Vec::new();
    let mut doubtful = attempts.iter().filter(|_| plan.judge.site.blanks == Blanks::Tolerated);
    if doubtful.clone().any(|attempt| !attempt.output.has_exact_lines()) {
        notes.push(words!(
            "There are trailing blanks or blank lines. The judge's old FAQ allows them, but remove them to be safe.",
            "行末有多余的空格，或者结尾有空行。评测网站早年的 FAQ 允许这样，但最好删掉。"
        ));
    }
    if doubtful.any(|attempt| attempt.output.lacks_last_line_end()) {
        notes.push(words!(
            "The last answer has no line end. The judge may want one, so print it.",
            "最后一个答案后面没有换行。评测网站可能要求换行，请补上。"
        ));
    }
    let time = attempts.iter().map(|attempt| attempt.time).max().unwrap_or_default();
    if time > SLOW {
        notes.push(words!(
            "A run took {time:.1?}, and these judges allow 1 to 3 s.",
            "最慢的一次用时 {time:.1?}，而这些评测网站的时限是 1 到 3 秒，可能超时。"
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
