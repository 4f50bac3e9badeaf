//! Characters outside ASCII in a source: the note names one in code, and none in prose.

use super::sources::{RIGHT, check_in};
use crate::support::random::Random;
use crate::support::run::*;
use crate::support::slip::rejection;
use std::fs;

/// Right in C and in C++. It uses `disks` some lines below the comma that follows it.
const MARKED: &str = r#"#include <stdio.h>
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
struct Table { long long moves[40]; } table;
int main(void) {
    int disks,i;
    char end = '\n';
    for (i = 1; i <= 35; i++) {
        table.moves[i] = 3 * table.moves[i - 1] + 2;
    }
    while (scanf("%d", &disks) != EOF) {
        printf("%lld%c", table.moves[LARGER(disks, 0)], end);
    }
    return 0;
}
"#;
/// Each mark, what an input method types for it, and that in GBK.
const TWINS: [(char, &str, &[u8]); 17] = [
    (',', "，", b"\xa3\xac"),
    (';', "；", b"\xa3\xbb"),
    (':', "：", b"\xa3\xba"),
    ('.', "。", b"\xa1\xa3"),
    ('?', "？", b"\xa3\xbf"),
    ('!', "！", b"\xa3\xa1"),
    ('=', "＝", b"\xa3\xbd"),
    ('(', "（", b"\xa3\xa8"),
    (')', "）", b"\xa3\xa9"),
    ('[', "【", b"\xa1\xbe"),
    (']', "】", b"\xa1\xbf"),
    ('{', "｛", b"\xa3\xfb"),
    ('}', "｝", b"\xa3\xfd"),
    ('<', "《", b"\xa1\xb6"),
    ('>', "》", b"\xa1\xb7"),
    ('"', "”", b"\xa1\xb1"),
    ('\'', "’", b"\xa1\xaf"),
];
/// The same in UTF-8 and in GBK.
const PROSE: [&[u8]; 2] =
    ["读入，输出。".as_bytes(), b"\xb6\xc1\xc8\xeb\xa3\xac\xca\xe4\xb3\xf6\xa1\xa3"];

/// The report on `text`, in which `@` stands for `bytes`. `label` names a folder.
fn compile_error(label: &str, file: &str, text: &str, bytes: &[u8]) -> String {
    let (folder, parts) = (scratch(label), Vec::from_iter(text.split('@').map(str::as_bytes)));
    fs::write(folder.join(file), parts.join(bytes)).unwrap();
    let report = rejection(check_in(&folder, &[file]).assert());
    assert!(report.starts_with("Compile Error"), "{text}\n{report}");
    // The byte that the compiler gets for unreadable ones, as GCC and Clang write it.
    assert!(!["\x7f", r"\177", "U+007F"].iter().any(|ours| report.contains(ours)), "{report}");
    report
}

fn twins_get_their_lines(file: &str) {
    let mut random = Random::new(51);
    for (mark, utf8, gbk) in TWINS {
        let at = random.pick(&Vec::from_iter(MARKED.match_indices(mark))).0;
        let text = format!("{}@{}", &MARKED[..at], &MARKED[at + 1..]);
        let line = MARKED[..=at].lines().count();
        let named = format!("\nNote: \"{utf8}\" is Chinese punctuation, on line {line}.");
        let unnamed = format!("\nNote: The code on line {line} has a character outside ASCII.");
        for (bytes, note) in [(utf8.as_bytes(), named), (gbk, unnamed)] {
            let report = compile_error(&format!("twins-{file}"), file, &text, bytes);
            assert!(report.contains(&note), "{text}\n{report}");
        }
    }
    let joined = MARKED.replace("disks,i;", "disks@i; int i;");
    let report = compile_error(&format!("twins-{file}"), file, &joined, "，".as_bytes());
    assert!(report.contains("\nNote: \"，\" is Chinese punctuation, on line 5."), "{report}");
}

fn prose_gets_no_note(file: &str) {
    let mut random = Random::new(51);
    let faults = ["end = nowhere;", "end = 0", "end = (0;"];
    let places = ["// @", "/* @\n@ */", "puts(\"@\");", "\n#if 0\n@\n#endif", "\n#pragma region @"];
    let mut texts = vec!["puts(\"open); // @".to_string()];
    for place in places {
        texts.push(format!("{place}\n{} {place}", random.pick(&faults)));
    }
    for text in texts.iter().map(|new| MARKED.replace("return", &format!("{new}\nreturn"))) {
        for bytes in PROSE {
            let report = compile_error(&format!("prose-{file}"), file, &text, bytes);
            assert!(!report.contains("Note:"), "{text}\n{report}");
        }
    }
}

#[test]
fn each_chinese_mark_gets_its_line_in_c() {
    twins_get_their_lines("mine.c");
}

#[test]
fn chinese_prose_beside_another_error_gets_no_note_in_c() {
    prose_gets_no_note("mine.c");
}

#[test]
#[ignore = "needs g++"]
fn marks_and_prose_are_told_apart_in_cpp() {
    twins_get_their_lines("mine.cpp");
    prose_gets_no_note("mine.cpp");
}

#[test]
fn a_chinese_quote_is_named_before_the_marks_in_a_strings_text() {
    // The two plain quotes pair up, so the second string's comma is read as code.
    let text = MARKED.replace("return", "puts(\"好@); puts(\"好，好@);\nreturn");
    let report = compile_error("quote-first", "mine.c", &text, "”".as_bytes());
    assert!(report.contains("\nNote: \"”\" is Chinese punctuation, on line 13."), "{report}");
}

#[test]
fn prose_after_a_directive_hides_no_mark_below_it() {
    for prose in ["#pragma region @", "#if 1\n#endif @", "#if 0\n#else @\n#endif"] {
        let text = format!("{prose}\n{}", MARKED.replace("disks,i;", "disks，i;"));
        let line = prose.lines().count() + 5;
        let report = compile_error("prose-above", "mine.c", &text, "读入，输出".as_bytes());
        let note = format!("\nNote: \"，\" is Chinese punctuation, on line {line}.");
        assert!(report.contains(&note), "{text}\n{report}");
    }
}

#[test]
fn a_lifetime_in_rust_opens_no_quote() {
    let text =
        "fn f() -> &'static str { \"x\" } /* 读入，输出 */\nfn main() { let n: u8 = f()@ }\n";
    let report = |end: &str| compile_error("lifetime", "mine.rs", text, end.as_bytes());
    assert!(!report(";").contains("on line"), "{}", report(";"));
    assert!(report("；").contains("\"；\" is Chinese punctuation, on line 2."), "{}", report("；"));
}

#[test]
fn a_character_outside_ascii_gets_its_line_in_any_encoding() {
    let note = |text: &str, bytes: &[u8]| {
        let report = compile_error("stray", "mine.c", text, bytes);
        report.split_once("Note: ").map(|parts| parts.1.to_string()).unwrap_or_default()
    };
    let (gbk_semicolon, gbk_comma) = (b"\xa3\xbb", b"\xa3\xac");
    let unnamed = "The code on line 4 has a character outside ASCII.";
    let misspelt = RIGHT.replace("I64", "ll").replace(", moves)", ", mvoes)");
    for (old, new, bytes, start) in [
        ("= 0;", "= 0@", "；".as_bytes(), "\"；\" is Chinese punctuation, on line 4."),
        ("= 0;", "= 0@", gbk_semicolon, unnamed),
        ("= 0;", "= (0)@\n\n// Now count.", gbk_semicolon, unnamed),
        ("moves = 0", "k@moves = 0", gbk_comma, unnamed),
        ("= 0;", "= 1 @ 1;", "−".as_bytes(), unnamed),
        ("= 0;", "= @;", "３".as_bytes(), unnamed),
        ("= 0;", "= puts(\"@);", "好：”".as_bytes(), "\"”\" is Chinese punctuation, on line 4."),
        // Clang takes this space, so its line needs an error of its own.
        ("= 0;", "=@k;", "\u{a0}".as_bytes(), "There is a no-break space on line 4,"),
    ] {
        let note = note(&misspelt.replace(old, new), bytes);
        assert!(note.starts_with(start), "{new}: {note}");
    }
    let quoted =
        misspelt.replace("COMMENT", "@").replace("%lld", "@%lld").replace("0;", "0; /*@*/");
    assert_eq!([note(&quoted, gbk_semicolon), note(&quoted, "；".as_bytes())], ["", ""]);
    assert_eq!(note(&misspelt.replace("moves", "@"), "步数".as_bytes()), "");
    for unread in ["#pragma region @\n", "#if 0\n@\n#endif\n"] {
        let text = misspelt.replace("printf", &format!("\n{unread}printf"));
        assert_eq!([note(&text, gbk_comma), note(&text, "输出，换行".as_bytes())], ["", ""]);
    }
    let far_below = misspelt.replace("= 0;", "= k;").replace("mvoes);", "moves)@");
    assert_eq!(note(&far_below, gbk_semicolon), "");
}

#[test]
fn names_in_gbk_never_build_and_text_that_is_no_code_does() {
    let folder = scratch("gbk-names");
    // `@` stands for 盘子, and `$` for 步数.
    let check = |text: &str| {
        let in_gbk = |byte| match byte {
            b'@' => b"\xc5\xcc\xd7\xd3".to_vec(),
            b'$' => b"\xb2\xbd\xca\xfd".to_vec(),
            _ => vec![byte],
        };
        fs::write(folder.join("mine.c"), Vec::from_iter(text.bytes().flat_map(in_gbk))).unwrap();
        check_in(&folder, &["mine.c"]).assert()
    };
    let names = RIGHT.replace("n;", "@;").replace("&n", "&@").replace("n--", "@--");
    let report = rejection(check(&names.replace("moves", "$")));
    assert!(report.starts_with("Compile Error") && report.contains("Note: The code on line 3 "));
    check(&format!("#pragma region @\n#if 0\n$\n#endif\nchar *s = \"@\"; // $\n{RIGHT}")).success();
}
