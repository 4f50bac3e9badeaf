//! Compilers other than this computer's, each a wrapper around its GCC or Clang.

use super::sources::{RIGHT, check_in};
use crate::support::run::*;
use std::fs;

const MODERN: &str = r#"#include <iostream>
using ll = long long;
int main() {
    for (int n; std::cin >> n;) {
        auto moves = ll(0);
        while (n--) moves = 3 * moves + 2;
        std::cout << moves << '\n';
    }
}
"#;

/// The report on `text`, and how many builds it took. `script` gets the compiler's arguments.
fn check(label: &str, script: &str, file: &str, text: &str) -> (String, usize) {
    let folder = scratch(label);
    let (compiler, log) = (folder.join("compiler"), folder.join("log"));
    save_script(&compiler, &format!("#!/bin/sh\necho >>'{}'\n{script}\n", log.display()));
    fs::write(folder.join(file), text).unwrap();
    let mut check = check_in(&folder, &[file]);
    let report = check.env("CC", &compiler).env("CXX", &compiler).output().unwrap().stdout;
    (String::from_utf8(report).unwrap(), fs::read(log).unwrap().len())
}

#[test]
#[ignore = "needs g++"]
fn a_default_of_1998_as_in_dev_cpp() {
    let check = |text: &str| check("old-default", r#"exec g++ -std=gnu++98 "$@""#, "a.cpp", text);
    let (report, _) = check(MODERN);
    assert!(report.starts_with("Accepted") && report.contains("built as C++11"), "{report}");
    let (report, builds) = check(&MODERN.replace("3 * moves", "3 * mvoes"));
    assert!(report.contains("a.cpp:6: error: 'mvoes'") && report.lines().count() == 2, "{report}");
    assert_eq!(builds, 3);
}

#[test]
#[ignore = "needs GCC"]
fn a_default_of_2023_as_in_gcc_15() {
    let strict = "exec gcc -std=gnu2x -Werror=implicit-int -Werror=implicit-function-declaration \
                  $(case \"$*\" in *-std=*) ;; *) echo -Dbool=_Bool;; esac) \"$@\"";
    let (report, builds) = check("new-default", strict, "a.c", RIGHT);
    assert!(report.lines().count() == 1 && builds == 1, "{builds}: {report}");
    for (old, new) in [
        ("int main(void)", "main()"),
        ("while (n--)", "memset(&moves, 0, sizeof moves); while (n--)"),
        ("int main", "typedef int bool; int main"),
    ] {
        let (report, _) = check("new-default", strict, "a.c", &RIGHT.replace(old, new));
        assert!(report.starts_with("Accepted") && report.contains("built as C99"), "{report}");
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_compiler_that_knows_no_other_standard_still_shows_the_sources_errors() {
    let script = r#"case "$*" in *-std=*) exec gcc -std=gnu1 "$@";; esac; exec gcc "$@""#;
    let text = RIGHT.replace("n--", "m--").replace("+ 2", "+ k");
    let (report, _) = check("no-standard", script, "a.c", &text);
    assert!(report.contains("'m' undeclared") && report.contains("'k' undeclared"), "{report}");
}

#[test]
fn gbk_in_a_region_builds_where_its_text_is_read_as_code() {
    // As GCC does from version 13 on.
    let folder = scratch("region");
    let reads = "#!/bin/sh\nsed -i 's/#pragma region//' main.c\nexec cc \"$@\"\n";
    save_script(&folder.join("compiler"), reads);
    let region = b"#pragma region \xb6\xc1\xc8\xeb\n";
    fs::write(folder.join("a.c"), [region, RIGHT.as_bytes()].concat()).unwrap();
    check_in(&folder, &["a.c"]).env("CC", folder.join("compiler")).assert().success();
}

#[test]
fn a_compiler_that_cannot_link_gives_its_reason() {
    let unused = RIGHT.replace("// COMMENT", "int unused;");
    let (report, _) = check("no-linker", r#"exec cc "$@" -lnowhere"#, "a.c", &unused);
    let [_, reason, note] = Vec::from_iter(report.lines())[..] else { panic!("{report}") };
    assert!(reason.starts_with("compiler: ") && reason.contains("-lnowhere"), "{report}");
    assert!(note.contains("the compiler's installation may be at fault"), "{report}");
}

#[test]
fn a_compiler_without_the_header_of_gcc_is_told_of_cxx() {
    let text = MODERN.replace("iostream", "bits/stdc++.h");
    let as_on_a_mac =
        r#"echo "main.cpp:1:10: fatal error: 'bits/stdc++.h' file not found" >&2; exit 1"#;
    let (report, _) = check("no-bits", as_on_a_mac, "a.cpp", &text);
    assert!(report.contains("\nNote: Only GCC has bits/stdc++.h. Set CXX "), "{report}");
}

/// Each is an edit of the right program that MinGW only warns of.
const OLD_C: [(&str, &str); 4] = [
    ("int main(void)", "main()"),
    ("long long moves = 0;", "char end = NULL; long long moves = end;"),
    ("int main", "int rest(int n) { if (n) return; return 0; } int main"),
    (
        "int main(void) {",
        "#include <stdlib.h>\nint cmp(int *a, int *b) { return *a - *b; }\n\
         int main(void) { int two[2] = {2, 1}; qsort(two, 2, sizeof(int), cmp);",
    ),
];

#[test]
fn old_c_is_accepted_where_a_new_compiler_refuses_it() {
    // As GCC 14 and Clang 16 do by default.
    let strict = "exec cc -Werror=implicit-int -Werror=int-conversion -Werror=return-type \
                  -Werror=incompatible-pointer-types \"$@\"";
    for (old, new) in OLD_C {
        let (report, _) = check("old-c", strict, "a.c", &RIGHT.replace(old, new));
        assert!(report.starts_with("Accepted"), "{new}: {report}");
    }
}

#[test]
#[ignore = "needs Clang"]
fn clang_keeps_the_verdicts_and_the_lines() {
    let clang = |file, text: &str| {
        let compiler = if file == "a.c" { "clang" } else { "clang++" };
        check("clang", &format!("exec {compiler} \"$@\""), file, text).0
    };
    for (old, new) in OLD_C {
        let report = clang("a.c", &RIGHT.replace(old, new));
        assert!(report.starts_with("Accepted"), "{new}: {report}");
    }
    let sorts = "#include <algorithm>\nstruct Disk {} disks[2];\n\
                 int main() { std::sort(disks, disks + 2); }\n";
    let report = clang("a.cpp", sorts);
    assert!(report.lines().skip(1).all(|line| line.starts_with("compiler: a.cpp:3: error: ")));
    assert!(report.starts_with("Compile Error") && report.lines().count() > 1, "{report}");
}

/// A compiler that builds, and has only `said` to say.
fn saying(said: &str) -> String {
    format!("cat >&2 <<'END'\n{said}\nEND\nexec cc -w \"$@\"")
}

#[test]
#[ignore = "needs MinGW"]
fn mingws_warning_on_a_format_is_shown_only_if_true() {
    let check = |text: &str| {
        // On Windows the source is compiled as it is.
        let folder = scratch("mingw-itself");
        fs::write(folder.join("main.c"), text).unwrap();
        let mut mingw = program("x86_64-w64-mingw32-gcc");
        mingw.current_dir(folder).env("LC_ALL", "C").args(["-Wall", "-fsyntax-only", "main.c"]);
        let said = String::from_utf8(mingw.output().unwrap().stderr).unwrap();
        assert!(said.contains("format '%d' expects"), "{said}");
        check("mingw", &saying(&said), "a.c", text).0
    };
    let report = check(RIGHT);
    assert!(report.starts_with("Accepted") && report.lines().count() == 1, "{report}");
    let report = check(&RIGHT.replace("while", "moves = n > 19; while"));
    assert!(report.starts_with("Wrong Answer") && !report.contains("compiler:"), "{report}");
    assert!(report.contains("model solution"), "{report}");
    let lucky = RIGHT.replace("int n;", "long long n = 0;").replace("== 1;", "== 1; n = 0");
    let report = check(&lucky.replace("I64", "ll").replace("COMMENT", "not %I64d"));
    assert!(report.starts_with("Accepted"), "{report}");
    assert!(report.contains("a.c:3: warning: format '%d'"), "{report}");
}

#[test]
fn a_compiler_that_knows_no_ll_loses_only_its_warnings_on_formats() {
    let unknown =
        "main.c:6:9: warning: unknown conversion type character 'l' in format [-Wformat=]";
    let others = "main.c:6:9: warning: format '%c' expects argument of type 'int', but argument 2 \
                  has type 'long long int' [-Wformat=]\n\
                  main.c:5:9: warning: division by zero [-Wdiv-by-zero]";
    let text = RIGHT.replace("I64", "ll");
    let shown = |said: &str| {
        let (report, _) = check("no-ll", &saying(said), "a.c", &text);
        ["format", "division"].map(|word| report.contains(word))
    };
    assert_eq!(shown(others), [true, true]);
    assert_eq!(shown(&format!("{unknown}\n{others}")), [false, true]);
}

#[test]
fn a_function_that_apples_linker_misses_is_named_with_its_line() {
    // The default standard refuses the call, and the others reach the linker.
    let as_on_a_mac = r#"case "$*" in *-std=*) ;; *)
    echo "main.c:6:9: error: call to undeclared function 'NAME'" >&2; exit 1;; esac
cat >&2 <<END
Undefined symbols for architecture x86_64:
  "_NAME", referenced from:
      _main in main-1a2b3c.o
ld: symbol(s) not found for architecture x86_64
END
exit 1"#;
    for (name, has_note) in [("print", false), ("scanf_s", true)] {
        let script = as_on_a_mac.replace("NAME", name);
        let (report, _) = check("apple", &script, "a.c", &RIGHT.replace("printf", name));
        let line = format!("compiler: a.c:6: undefined reference to `{name}'");
        assert_eq!(report.lines().nth(1), Some(&*line), "{report}");
        assert_eq!(report.contains("\nNote: scanf_s exists only on Windows."), has_note);
    }
}

#[test]
#[ignore = "needs MinGW and lld"]
fn mingw_misses_main_and_lld_gives_a_line() {
    for (script, old, new, line) in [
        (r#"exec x86_64-w64-mingw32-gcc "$@""#, "main", "mian", "undefined reference to `main'"),
        (
            r#"exec cc -fuse-ld=lld "$@""#,
            "printf",
            "print",
            "a.c:6: undefined reference to `print'",
        ),
    ] {
        let (report, _) = check("linkers", script, "a.c", &RIGHT.replace(old, new));
        assert_eq!(report, format!("Compile Error on HDU 2064\ncompiler: {line}\n"));
    }
}

#[test]
#[ignore = "needs GCC"]
fn a_chinese_name_is_blamed_only_where_the_compiler_refuses_it() {
    let report = |script, text: &str| check("names", script, "a.c", text).0;
    let text = RIGHT.replace("moves", "步数");
    let old = report(r#"exec gcc "$@" -fno-extended-identifiers"#, &text);
    assert!(old.contains("\nNote: The code on line 4 has a character outside ASCII."), "{old}");
    let later_mark = report(r#"exec gcc "$@""#, &text.replace("+ 2;", "+ 2；"));
    assert!(later_mark.contains("is Chinese punctuation, on line 5."), "{later_mark}");
    let later_space = report(r#"exec gcc "$@""#, &text.replace("+ 2;", "+\u{a0}2;"));
    assert!(later_space.contains("no-break space on line 5,"), "{later_space}");
}
