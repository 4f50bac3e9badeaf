//! The short solutions, compiled as a judge would.

use crate::SUBJECT;
use crate::support::compile::{Built, build_c, build_rust};
use crate::support::judge::{Frame, Judge};
use crate::support::run::*;

const C89_HEADERS: &str = "assert ctype errno float limits locale math setjmp signal stdarg stddef stdio stdlib string time";

/// The file that `--submit` prints, checked against the repository's and for its size.
fn source(judge: &Judge, extension: &str) -> String {
    let path = in_repository(NAME).join("solutions").join(judge.id).with_extension(extension);
    let text = printed(with(&format!("--judge {} --submit {extension}", judge.id)));
    assert_eq!(text, std::fs::read_to_string(path).unwrap());
    assert!(text.is_ascii(), "{} must be ASCII", judge.id);
    assert!(text.lines().count() <= judge.most_lines, "{} is over its most_lines", judge.id);
    assert!(text.lines().next().unwrap().contains(judge.name), "line 1 must name {}", judge.name);
    text
}

fn check(judge: &Judge, builds: Vec<Built>) {
    let (input, answers) = judge.sample;
    let mut runs = judge.runs();
    let untidy = [input.replace('\n', " \r\n") + "\r\n\n", input.trim_end().to_string()];
    runs.extend(untidy.map(|input| (input, answers.to_string())));
    runs.push((String::new(), String::new()));
    match judge.frame {
        Frame::Counted if judge.repeats_blocks => runs.push((input.repeat(2), answers.repeat(2))),
        Frame::ClosedByZero => {
            runs.push((input.repeat(2), answers.to_string()));
            runs.push((input.replace("\n0\n", "\n"), answers.to_string()));
        }
        _ => {}
    }
    for built in builds {
        for (input, answers) in &runs {
            let outcome = compare(&printed(built.feed(&**input)), answers);
            assert_eq!(outcome, Ok(()), "{}", built.path.display());
        }
        if judge.frame == Frame::Counted {
            // A T that promises too much must not keep it running.
            built.feed(format!("9{input}")).success().stdout(answers);
        }
    }
}

#[test]
fn with_no_judge_a_tower_prints_its_hdu_solution_and_the_rings_ask_for_one() {
    let ids = Vec::from_iter(SUBJECT.judges.iter().map(|judge| judge.id)).join(", ");
    for extension in ["c", "rs"] {
        let bare = format!("--submit {extension}");
        if SUBJECT.pegs != 0 {
            assert_eq!(printed(with(&bare)), source(&SUBJECT.judges[0], extension));
        } else {
            wrong_use(with(&bare), &ids);
            wrong_use(with(&format!("--counted {bare}")), &ids);
        }
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs cc")]
fn each_c_file_gives_the_right_answers() {
    for judge in SUBJECT.judges {
        let text = source(judge, "c");
        let is_for_windows = ["HDU", "POJ"].iter().any(|site| judge.name.starts_with(site));
        if !is_for_windows {
            check(judge, build_c(judge.id, &text, "-std=gnu89", "-std=gnu++98"));
            continue;
        }
        // There, the language "C" is Microsoft's old compiler. GCC would find newer headers too.
        for header in text.lines().filter_map(|line| line.strip_prefix("#include <")) {
            let is_c89 = C89_HEADERS.split(' ').any(|name| header == format!("{name}.h>"));
            assert!(is_c89, "{}: <{header} is not in C89", judge.id);
        }
        let [c, cxx] = ["c89", "c++98"].map(|std| format!("-std={std} -pedantic -Wno-long-long"));
        check(judge, build_c(judge.id, &text, &c, &cxx));
    }
}

#[test]
fn each_rust_file_gives_the_right_answers() {
    for judge in SUBJECT.judges {
        let builds = build_rust(judge.id, &source(judge, "rs"));
        binary().args(["--judge", judge.id, "--check"]).arg(&builds[0].path).assert().success();
        check(judge, builds);
    }
}

#[test]
#[ignore = "builds each once more"]
fn check_accepts_each_c_file_as_a_source() {
    for judge in SUBJECT.judges {
        let path = in_repository(NAME).join("solutions").join(judge.id).with_extension("c");
        binary().args(["--judge", judge.id, "--check"]).arg(path).assert().success();
    }
}
