//! Names that only Linux's C library has, or only Windows's. MinGW stands in for HDU.

use super::sources::check_in;
use crate::support::run::*;
use std::fs;

/// Right in C and in C++.
const TEMPLATE: &str = r#"#include <stdio.h>
#include <stdlib.h>
#include <string.h>
ABOVE
int main(void) {
    char line[9] = "";
    for (int n; scanf("%d", &n) == 1;) {
        long long moves = 0;
        while (n--) moves = 3 * moves + 2;
        printf("%lld", moves);
        LAST
    }
}
"#;
const PLAIN: &str = "putchar(10);";
const UNLOCKED: &str = "putchar_unlocked(10);";
const FORMAT_BY_SYSTEM: &str =
    "#ifdef _WIN32\n#define FORMAT \"%I64d\"\n#else\n#define FORMAT \"%lld\"\n#endif";

/// The file's name, GCC or Clang, and MinGW.
const COMPILERS: [[&str; 3]; 4] = [
    ["a.c", "gcc", "x86_64-w64-mingw32-gcc"],
    ["a.c", "clang", "x86_64-w64-mingw32-gcc"],
    ["a.cpp", "g++", "x86_64-w64-mingw32-g++"],
    ["a.cpp", "clang++", "x86_64-w64-mingw32-g++"],
];

/// Our report, and whether MinGW builds the source. `label` names a folder of the test's own.
fn compare_builds(label: &str, tools: [&str; 3], above: &str, last: &str) -> (String, bool) {
    let (folder, [file, compiler, mingw]) = (scratch(label), tools);
    fs::write(folder.join(file), TEMPLATE.replace("ABOVE", above).replace("LAST", last)).unwrap();
    let run = check_in(&folder, &[file]).env("CC", compiler).env("CXX", compiler).output();
    let report = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(!report.contains("__lost"), "{report}");
    let built = program(mingw).current_dir(&folder).args([file, "-O2", "-DONLINE_JUDGE"]).output();
    (report, built.unwrap().status.success())
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn what_mingw_builds_is_accepted() {
    for (above, last) in [
        ("int index;", "putchar(10 + index);"),
        ("typedef unsigned long long ulong;", "putchar((ulong) 10);"),
        ("typedef long long uint; typedef int ushort;", "putchar((uint) (ushort) 10);"),
        ("struct Disk { int index; } disk;", "putchar(10 + disk.index);"),
        ("// putchar_unlocked\n/* ulong */", PLAIN),
        ("#define PUT putchar_unlocked\n#define WIDE ulong", PLAIN),
        ("#define putchar_unlocked putchar", UNLOCKED),
        ("static void putchar_unlocked(int c) { putchar(c); }", UNLOCKED),
        ("#ifndef ONLINE_JUDGE\n#define putchar putchar_unlocked\n#endif", PLAIN),
        ("#ifdef LOCAL\n#define putchar putchar_unlocked\n#endif", PLAIN),
        ("#ifdef _WIN32\n#define putchar_unlocked _putchar_nolock\n#endif", UNLOCKED),
        ("#ifdef _WIN64\n#define putchar_unlocked putchar\n#endif", UNLOCKED),
        ("#ifdef __MINGW32__\n#define putchar_unlocked putchar\n#endif", UNLOCKED),
        ("#ifndef __linux__\n#define putchar_unlocked putchar\n#endif", UNLOCKED),
        ("#if defined(__unix__) || __APPLE__\n#define putchar putchar_unlocked\n#endif", PLAIN),
    ] {
        for tools in COMPILERS {
            let (report, is_built) = compare_builds("library-built", tools, above, last);
            assert!(is_built && report.starts_with("Accepted"), "{tools:?}, {above}: {report}");
        }
    }
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn a_source_that_asks_where_it_runs_may_declare_linuxs_names() {
    for asks in [
        FORMAT_BY_SYSTEM,
        "#ifdef WIN32\n#include <conio.h>\n#endif",
        "#if __has_include(\"debug.h\")\n#include \"debug.h\"\n#endif",
    ] {
        let above = format!("{asks}\ntypedef unsigned long long ulong; ulong index;");
        for tools in COMPILERS {
            let (report, is_built) = compare_builds("library-own", tools, &above, PLAIN);
            assert!(is_built && report.starts_with("Accepted"), "{tools:?}, {above}: {report}");
        }
    }
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn a_branch_that_mingw_does_not_take_may_use_linuxs_names() {
    let choice = "#define PUT putchar_unlocked\n#else\n#define PUT putchar\n#endif";
    let conditions = [
        "#ifdef _GNU_SOURCE",
        "#ifdef _DEFAULT_SOURCE",
        "#ifdef __USE_POSIX",
        "#ifdef __USE_MISC",
        "#if __has_include(<sys/mman.h>)",
        "#ifndef _WIN32",
        "#include <unistd.h>\n#if _POSIX_THREAD_SAFE_FUNCTIONS > 200112L",
    ];
    let others = [
        "#ifdef _WIN32\n#define PUT _putchar_nolock\n#else\n#define PUT putchar_unlocked\n#endif",
        "#ifdef _WIN32\ntypedef unsigned __int32 uint;\n#endif\n#define PUT(c) putchar((uint) c)",
    ];
    let choices = conditions.map(|condition| format!("{condition}\n{choice}"));
    for above in choices.iter().map(String::as_str).chain(others) {
        for tools in COMPILERS {
            let (report, is_built) = compare_builds("library-branch", tools, above, "PUT(10);");
            assert!(is_built && report.starts_with("Accepted"), "{tools:?}, {above}: {report}");
            assert!(!report.contains("_unlocked"), "{tools:?}: {report}");
        }
    }
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn what_mingw_refuses_is_a_compile_error_that_suggests_no_name_of_linux() {
    let on_the_site = "#ifdef ONLINE_JUDGE\n#define putchar putchar_unlocked\n#endif";
    for (above, last, name) in [
        ("", UNLOCKED, "putchar_unlocked"),
        (on_the_site, PLAIN, "putchar_unlocked"),
        ("// Not for __linux__ alone", UNLOCKED, "putchar_unlocked"),
        (FORMAT_BY_SYSTEM, UNLOCKED, "putchar_unlocked"),
        ("#ifdef _WIN32\nuint plain;\n#endif", PLAIN, "uint"),
        ("", "putchar_unlock(10);", "putchar_unlock"),
        ("#ifdef __linux__\n#endif", "putchar_unlock(10);", "putchar_unlock"),
        ("ulong wide;", PLAIN, "ulong"),
        ("uint plain;", PLAIN, "uint"),
        ("ushort narrow;", PLAIN, "ushort"),
        ("", "putchar(index(line, n) ? 0 : 10);", "index"),
    ] {
        for tools in COMPILERS {
            let (report, is_built) = compare_builds("library-refused", tools, above, last);
            assert!(!is_built && report.starts_with("Compile Error"), "{tools:?}: {report}");
            assert!(report.contains(&format!("{name}'")), "{tools:?}: {report}");
            assert!(!report.contains("did you mean"), "{tools:?}: {report}");
            let cause =
                format!("\nLikely cause: only Linux's library has {name}, and HDU 2064 runs");
            assert_eq!(report.contains(&cause), name != "putchar_unlock", "{tools:?}: {report}");
            if let Some((_, rest)) = report.split_once("runs Windows. Write ") {
                let advised = rest.split('.').next().unwrap();
                let [above, last] = [above, last].map(|text| text.replace(name, advised));
                let (report, is_built) = compare_builds("library-refused", tools, &above, &last);
                assert!(is_built && report.starts_with("Accepted"), "{tools:?}: {report}");
            }
        }
    }
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn the_library_is_no_cause_of_the_sources_own_slip() {
    for last in [
        "{ int index = 10; } putchar(line[index]);",
        "{ int index = 10; } printf(\"%c\", index);",
        "{ int index = 10; } if (index) putchar(10);",
        "putchar_unlocked(ten);",
    ] {
        for tools in COMPILERS {
            let (report, is_built) = compare_builds("library-slip", tools, "", last);
            assert!(!is_built && report.starts_with("Compile Error"), "{tools:?}: {report}");
            assert!(!report.contains("Likely cause"), "{tools:?}: {report}");
        }
    }
}

#[test]
#[ignore = "needs GCC and MinGW"]
fn every_unlocked_function_of_this_librarys_stdio_is_lost() {
    let header = fs::read_to_string("/usr/include/stdio.h").unwrap();
    let declared = header.lines().filter(|line| line.starts_with("extern"));
    let words = declared.flat_map(|line| line.split([' ', '*', '(']));
    let names = Vec::from_iter(words.filter(|word| word.ends_with("_unlocked")));
    assert!(names.len() >= 15, "{names:?}");
    for name in names {
        let last = format!("(void) {name}; {PLAIN}");
        let (report, is_built) = compare_builds("library-all", COMPILERS[2], "", &last);
        assert!(!is_built && report.starts_with("Compile Error"), "{name}: {report}");
    }
}

#[test]
#[ignore = "needs GCC, Clang and MinGW"]
fn the_nolock_functions_get_the_note_on_windows() {
    for (name, call) in [("_getchar_nolock", "()"), ("_putchar_nolock", "(10)")] {
        for tools in COMPILERS {
            let last = format!("{name}{call};");
            let (report, is_built) = compare_builds("library-nolock", tools, "", &last);
            assert!(is_built && !report.contains("_unlocked"), "{tools:?}: {report}");
            assert!(
                report.contains(&format!("\nNote: {name} exists only on Windows.")),
                "{report}"
            );
        }
    }
}

#[test]
#[ignore = "needs GCC and MinGW"]
fn what_the_renaming_must_not_touch() {
    let check = |tools, above, last| compare_builds("library-kept", tools, above, last);
    let [c, _, cpp, _] = COMPILERS;
    for (tools, above, last) in [
        (c, "", "bzero(line, sizeof line); putchar(10);"),
        (cpp, "#include <variant>\nstd::variant<int> either;", "putchar(10 + either.index());"),
    ] {
        let (report, is_built) = check(tools, above, last);
        assert!(is_built && report.starts_with("Accepted"), "{report}");
    }
    let (report, _) = check(cpp, "", "putchar(10 + mvoes);");
    assert!(report.contains("; did you mean 'moves'?"), "{report}");
    let (report, _) =
        check(c, "#define SHOW(x) printf(\"%s=%d\\n\", #x, x)", "int index = 7; SHOW(index);");
    assert!(report.contains("got:      2index=7\n"), "{report}");
}
