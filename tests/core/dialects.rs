//! The rewriting of C, also in the direction that only a Windows computer takes.

use crate::check::build::dialect::{Dialect, asks_where_it_runs, rewrite, tokens};
use crate::random::Random;

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn long_gets_the_width_of_the_other_platform() {
    for (text, on_windows, on_linux) in [
        ("long a;", "signed a;", "long long a;"),
        ("long int a;", "int a;", "long long int a;"),
        ("unsigned long a;", "unsigned a;", "unsigned long long a;"),
        ("long /**/ unsigned a;", "/**/ unsigned a;", "long long /**/ unsigned a;"),
        (
            "#define int long\nlong a;",
            "#define int signed signed a;",
            "#define int long long long long a;",
        ),
        ("f();\n#define int long", "f(); #define int signed", "f(); #define int long long"),
        ("1L << 40, 0xeUL, 2lu", "1 << 40, 0xeU, 2u", "1ll << 40, 0xeUll, 2llu"),
        (r#""%ld %-9lu %lld %lf""#, r#""%d %-9u %lld %lf""#, r#""%lld %-9llu %lld %lf""#),
        ("LONG_MAX LONG_MIN", "INT_MAX INT_MIN", "LLONG_MAX LLONG_MIN"),
        ("ULONG_MAX", "UINT_MAX", "ULLONG_MAX"),
        ("labs(atol(s))", "abs(atoi(s))", "llabs(atoll(s))"),
    ] {
        assert_eq!(words(&rewrite(text, Dialect::LINUX, Dialect::WINDOWS, &[])), on_windows);
        assert_eq!(words(&rewrite(text, Dialect::WINDOWS, Dialect::LINUX, &[])), on_linux);
    }
}

#[test]
fn what_is_no_bare_long_stays() {
    for text in [
        "long long a; unsigned long long b; long unsigned long c; long\nlong d; long int long e;",
        "long double a = 1.0L + 1e3L; double long b; 1LL << 2ull; 1'000'000;",
        "int longest, along, long_way, l, L; // long\n/* long */ \"long \\\" long\" '\"' L'a'",
        "#define long long long\nlong a = 1;",
    ] {
        assert_eq!(rewrite(text, Dialect::LINUX, Dialect::WINDOWS, &[]), text);
        assert_eq!(rewrite(text, Dialect::WINDOWS, Dialect::LINUX, &[]), text);
    }
}

#[test]
fn the_names_of_windows_work_only_there() {
    let text = r#"__int64 I64; printf("%5I64d");"#;
    let on_windows = "__int64__gained I64; printf(\"%5lld\");";
    assert_eq!(rewrite(text, Dialect::LINUX, Dialect::WINDOWS, &[]), on_windows);
    let on_linux = rewrite(&text.replace('5', ""), Dialect::WINDOWS, Dialect::LINUX, &[]);
    assert_eq!(on_linux, r#"__int64__lost I64; printf("%64d");"#);
}

#[test]
fn the_branch_for_other_systems_may_declare_int64_with_any_spacing() {
    let other_branch = Dialect { has_win32: false, ..Dialect::WINDOWS };
    for (text, is_declared) in [
        ("typedef long long __int64;", true),
        ("typedef long long __int64 ;", true),
        ("typedef long long __int64 /* as on Windows */\n;", true),
        ("typedef __int64 ll;", false),
        ("using ll = __int64;", false),
        ("__int64 a; // typedef long long __int64;", false),
    ] {
        let copy = rewrite(text, Dialect::LINUX, other_branch, &[]);
        assert_eq!(copy.contains("__int64__gained"), !is_declared, "{text}");
    }
}

#[test]
fn all_that_goes_with_int64_t_changes_with_it() {
    let on_windows = |text| rewrite(text, Dialect::LINUX, Dialect::WINDOWS, &[]);
    for (name, twin) in [
        ("uint64_t", "uint64_t"),
        ("int_fast64_t", "int64_t"),
        ("uintmax_t", "uint64_t"),
        ("INT64_C", "INT64_C"),
        ("UINT_LEAST64_MAX", "UINT64_MAX"),
        ("INTMAX_MIN", "INT64_MIN"),
        ("SCNd64", "SCNd64"),
    ] {
        assert_eq!(on_windows(name), format!("{twin}__gained"));
    }
    let others = "64 d64 int64 intmax INTMAX my_int64_t int32_t is_fast64 t \"int64_t\"";
    assert_eq!(on_windows(others), others);
}

#[test]
fn a_windows_computer_leaves_its_own_branch_for_a_site_on_linux() {
    let text = "#if defined(_WIN32) || WIN32\nint64_t MY_WIN32; // WIN32";
    let on_linux = "#if defined(_WIN32__lost) || WIN32__lost\nint64_t MY_WIN32; // WIN32";
    assert_eq!(rewrite(text, Dialect::WINDOWS, Dialect::LINUX, &[]), on_linux);
    for same in [Dialect::WINDOWS, Dialect::LINUX] {
        assert_eq!(rewrite(text, same, same, &[]), text);
    }
}

#[test]
fn the_unlocked_functions_are_the_plain_ones_on_a_windows_computer() {
    let on_linux = |text| rewrite(text, Dialect::WINDOWS, Dialect::LINUX, &[]);
    for (text, copy) in [
        ("#define getchar getchar_unlocked\nint main() {", "#define getchar getchar\nint main() {"),
        (
            "#ifdef _WIN32\n#define putchar_unlocked _putchar_nolock\n#endif\nputchar_unlocked(c);",
            "#ifdef _WIN32__lost\n#define putchar _putchar_nolock\n#endif\nputchar(c);",
        ),
        ("while (!feof_unlocked(stdin)) {", "while (!feof(stdin)) {"),
        ("fwrite_unlocked(all, 1, n, stdout); {", "fwrite(all, 1, n, stdout); {"),
        (
            "#define _POSIX_C_SOURCE 200809\nputchar_unlocked(c);",
            "#define _POSIX_C_SOURCE 200809\nputchar(c);",
        ),
        (
            "void putchar_unlocked (int c) // own\n{ putchar(c); } putchar_unlocked(10);",
            "void putchar_unlocked (int c) // own\n{ putchar(c); } putchar(10);",
        ),
    ] {
        assert_eq!(on_linux(text), copy);
    }
    let others = "ulong index, is_unlocked, unlocked; \"getc_unlocked\" // getc_unlocked";
    assert_eq!(on_linux(others), others);
}

#[test]
fn a_source_asks_where_it_runs_only_by_a_macro_that_is_not_imitated() {
    let asking = "_WIN64 __WIN32 __WIN32__ __MINGW32__ __MINGW64__ _MSC_VER __linux__ linux \
                  __unix__ __unix __GLIBC__ _POSIX_C_SOURCE __APPLE__ _GNU_SOURCE __USE_POSIX \
                  _POSIX_THREAD_SAFE_FUNCTIONS __has_include";
    let others = "_WIN32 WIN32 ONLINE_JUDGE LOCAL _DEBUG __GNUC__ __cplusplus MY_WIN64 X/*linux*/";
    for (names, asks) in [(asking, true), (others, false)] {
        for name in names.split_whitespace() {
            for form in ["#ifdef @", "#ifndef @", "#if defined(@)", "#if 0\n#elif !@"] {
                let text = form.replace('@', name) + "\n#endif";
                assert_eq!(asks_where_it_runs(&text), asks, "{text}");
            }
            for form in ["#define @ 1", "#ifndef @\n#  define @\n#endif"] {
                assert!(!asks_where_it_runs(&form.replace('@', name)), "{name}");
            }
        }
    }
}

#[test]
fn the_names_stay_where_the_library_is_kept() {
    let text = "ulong index = getchar_unlocked();";
    for (from, to) in [(Dialect::LINUX, Dialect::WINDOWS), (Dialect::WINDOWS, Dialect::LINUX)] {
        assert_ne!(rewrite(text, from, to, &[]), text);
        assert_eq!(rewrite(text, from, Dialect { keeps_library: true, ..to }, &[]), text);
    }
}

#[test]
fn any_text_keeps_its_lines() {
    let parts =
        ["long", " ", "\n", "\"", "'", "\\", "/", "*", "#", "define", "1", "L", "%", "汉", "ld"];
    for seed in 0..3000 {
        let mut random = Random::new(seed);
        let text: String = (0..random.below(30)).map(|_| random.pick(&parts)).collect();
        assert_eq!(tokens(&text).concat(), text);
        let copy = rewrite(&text, Dialect::LINUX, Dialect::WINDOWS, &[2]);
        assert_eq!(copy.matches('\n').count(), text.matches('\n').count(), "{text:?}");
    }
}
