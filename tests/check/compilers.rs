//! Compilers other than this computer's, each a wrapper around its GCC.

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
