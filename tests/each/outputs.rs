//! The binary's own part of its help, its lists and its page.

use crate::SUBJECT;
use crate::support::pipes::head;
use crate::support::run::*;

fn columns(line: &str) -> usize {
    line.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

#[test]
fn every_line_of_the_help_comes_in_chinese() {
    let (english, chinese) = (printed(with("--help")), printed(with("--help --lang zh")));
    assert!(
        chinese.lines().count() <= 24 && chinese.lines().all(|line| columns(line) < 80),
        "{chinese}"
    );
    assert!(chinese.lines().all(|line| line.is_empty() || !line.is_ascii()), "{chinese}");
    assert_eq!(chinese.matches("\n  -").count(), english.matches("\n  -").count());
}

#[test]
fn help_fits_a_screen_and_its_example_is_true() {
    let help = printed(with("--help"));
    assert_eq!(help, printed(with("-h")));
    assert!(help.lines().count() <= 24 && help.lines().all(|line| columns(line) < 80), "{help}");
    let leads = Vec::from_iter(help.lines().filter(|line| !line.is_ascii()));
    assert!(matches!(leads[..], [line] if line.contains("--lang zh")), "{help}");
    assert!(help.contains("  -V, --version  "), "{help}");
    let (about, _) = help.split_once("\n\n").unwrap();
    assert!(about.lines().count() >= 3 && about.ends_with('.'), "a title and the rule: {help}");
    assert!(help.contains(if SUBJECT.counted { "T times n" } else { "n, until the input ends" }));
    let example = help.lines().find_map(|line| line.strip_prefix("Example: ")).unwrap();
    let (command, answer) = example.split_once(" prints ").unwrap();
    with(command.strip_prefix(NAME).unwrap()).success().stdout(format!("{answer}\n"));
}

#[test]
fn the_options_of_other_binaries_are_unknown() {
    for option in ["--counted", "--table", "--from", "--to", "--on"] {
        if !SUBJECT.extras.contains(&option) {
            wrong_use(with(option), "unknown option");
        }
    }
}

#[test]
fn a_list_has_as_many_lines_as_the_answer() {
    for size in 0..=10 {
        let list = printed(with(&format!("--moves {}", case(size))));
        assert_eq!(format!("{}\n", list.lines().count()), expected(&[size]));
    }
}

#[test]
fn a_page_is_whole_ascii_and_self_contained() {
    for size in [0, SUBJECT.last_page] {
        let page = printed(with(&format!("--html {}", case(size))));
        assert!(page.is_ascii() && page.starts_with("<!DOCTYPE html>"));
        assert!(page.trim_end().ends_with("</html>"));
        for unwanted in
            ["://", "src=", "url(", "{lang", "{title}", "{rule}", "{zh ", "{data}", "/* s"]
        {
            assert!(!page.contains(unwanted), "{unwanted}");
        }
        binary().arg("--html").write_stdin(input(&[size])).assert().success().stdout(page);
    }
}

#[test]
fn the_largest_list_streams() {
    let lines = head(&format!("--moves {}", case(128 - u32::from(SUBJECT.pairs))), 3);
    assert!(lines.len() == 3 && lines[0].starts_with("no.1: "), "{lines:?}");
}

#[test]
fn a_case_too_large_prints_no_page() {
    let message = if SUBJECT.pegs == 0 { "at most 128" } else { "at most 200000 moves" };
    bad_input(with(&format!("--html {}", case(SUBJECT.last_page + 1))), "", message);
    bad_input(with(&format!("--html {}", case(129))), "", "at most 128");
}

#[test]
fn the_page_holds_the_listed_moves() {
    // A tower's page has a letter for each move. A list of disk k's moves is a part of them.
    let letter = |line: &str| {
        let [.., from, _, _, _, _, to] = *line.as_bytes() else { panic!("{line}") };
        b'a' + 4 * (from - b'A') + (to - b'A')
    };
    let page = printed(with(&format!("--html {}", case(6))));
    let list = printed(with(&format!("--moves {}", case(6))));
    if SUBJECT.pegs == 0 {
        assert!(page.contains(&format!(r#""from":"{}","to":"0""#, list.lines().count())));
        return;
    }
    assert!(page.contains(&format!(r#"{{"pegs":{},"#, SUBJECT.pegs)));
    let letters = page.split(r#""moves":""#).nth(1).unwrap().split('"').next().unwrap();
    let mut number = 0;
    for line in list.lines() {
        number = line["no.".len()..line.find(':').unwrap()].parse().unwrap();
        assert_eq!(letters.as_bytes()[number - 1], letter(line), "{line}");
    }
    assert_eq!(letters.len(), number);
}

#[cfg(target_os = "linux")]
#[test]
fn a_judges_input_needs_little_address_space() {
    let run = |options: &str, input: &str| {
        let command = format!("ulimit -v 8000; exec \"$0\" {options}");
        printed(program("sh").args(["-c", &command, PATH]).write_stdin(input).assert())
    };
    assert_eq!(run("", &input(&[1, 3, 12])), expected(&[1, 3, 12]));
    for judge in SUBJECT.judges {
        let (input, answers) = judge.runs().pop().unwrap();
        compare(&run(&format!("--judge {}", judge.id), &input), &answers).unwrap();
    }
}
