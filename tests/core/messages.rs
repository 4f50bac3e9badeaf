//! Which of a tool's lines `--check` shows. The messages are in GCC's and Clang's forms.

use crate::check::build::findings::{
    SLIPS, UNDEFINED, errors, missing_header, warnings, without_false_advice,
};

/// Whether it is shown under Accepted, and under any other verdict.
fn is_shown(warning: &str) -> [bool; 2] {
    let said = format!("main.c:7:5: warning: {warning}\n    7 | x\n");
    [UNDEFINED, &[UNDEFINED, SLIPS].concat()]
        .map(|kinds| !warnings(&said, "main.c", kinds).is_empty())
}

#[test]
fn warnings_of_undefined_behaviour_are_always_shown() {
    for warning in [
        "'sum' is used uninitialized [-Wuninitialized]",
        "no return statement in function returning non-void [-Wreturn-type]",
        "integer overflow in expression of type 'int' results in '0' [-Woverflow]",
        "overflow in expression; result is 0 with type 'int' [-Winteger-overflow]",
        "left shift count >= width of type [-Wshift-count-overflow]",
        "array subscript 35 is above array bounds of 'int[35]' [-Warray-bounds=]",
        "iteration 33 invokes undefined behavior [-Waggressive-loop-optimizations]",
        "shift count is negative [-Wshift-count-negative]",
        "result of '1 << 31' requires 33 bits to represent [-Wshift-overflow=]",
        "left shift of negative value [-Wshift-negative-value]",
        "format '%d' expects argument of type 'int' [-Wformat=]",
        "format '%d' expects argument of type 'int', but argument 2 has type 'int64_t' [-Wformat=]",
        "format specifies type 'int' but the argument has type 'long long' [-Wformat]",
        "more '%' conversions than data arguments [-Wformat-insufficient-args]",
        "division by zero [-Wdiv-by-zero]",
        "operation on 'i' may be undefined [-Wsequence-point]",
        "unsequenced modification and access to 'i' [-Wunsequenced]",
    ] {
        assert_eq!(is_shown(warning), [true, true], "{warning}");
    }
    let said = "main.c:7:5: warning: division by zero [-Wdiv-by-zero]\n".repeat(2);
    assert_eq!(warnings(&said, "main.c", UNDEFINED), ["main.c:7: warning: division by zero"]);
}

#[test]
fn other_warnings_that_bear_on_a_result_are_shown_with_a_failure() {
    for warning in [
        "'sum' may be used uninitialized [-Wmaybe-uninitialized]",
        "control reaches end of non-void function [-Wreturn-type]",
        "overflow in conversion from 'long' to 'int' changes value [-Woverflow]",
        "implicit conversion from 'long' to 'int' changes value [-Wconstant-conversion]",
        "result of '2^30' is 28; did you mean '1 << 30'? [-Wxor-used-as-pow]",
        "suggest parentheses around assignment used as truth value [-Wparentheses]",
        "operator '<<' has lower precedence than '-' [-Wshift-op-parentheses]",
        "this 'for' clause does not guard... [-Wmisleading-indentation]",
        "for loop has empty body [-Wempty-body]",
    ] {
        assert_eq!(is_shown(warning), [false, true], "{warning}");
    }
}

#[test]
fn harmless_warnings_are_not() {
    for warning in [
        "unused variable 'k' [-Wunused-variable]",
        "suggest parentheses around '&&' within '||' [-Wparentheses]",
        "unknown conversion type character 'l' in format [-Wformat=]",
        "format '%lld' expects argument of type 'long long int', but argument 2 has type \
         'int64_t' {aka 'long int'} [-Wformat=]",
        "format specifies type 'long long' but the argument has type 'int64_t' (aka 'long') \
         [-Wformat]",
        "format '%jd' expects argument of type 'intmax_t', but argument 2 has type 'int64_t' \
         [-Wformat=]",
        "'&&' within '||' [-Wlogical-op-parentheses]",
    ] {
        assert_eq!(is_shown(warning), [false, false], "{warning}");
    }
}

#[test]
fn the_linkers_error_is_picked() {
    let said = "main.c:3:9: warning: unused variable 'k' [-Wunused-variable]\n\
                /usr/bin/ld: Scrt1.o: in function `_start':\n\
                (.text+0x17): undefined reference to `main'\n\
                collect2: error: ld returned 1 exit status\n";
    assert_eq!(errors(said, "main.c"), ["undefined reference to `main'"]);
    let said = "main.c:2:22: warning: unused variable 'k' [-Wunused-variable]\n\
                int main(void) { int k;\n\
                1 warning generated.\n\
                ld: library 'm' not found\n\
                clang: error: linker command failed with exit code 1\n";
    assert_eq!(errors(said, "main.c"), ["ld: library 'm' not found"]);
}

#[test]
fn each_linkers_missing_name_is_shown_once_and_winmain_as_main() {
    let gnu = |name| format!("main.c:(.text+0x1f): undefined reference to `{name}'\n");
    let lld = |name| format!("ld.lld: error: undefined symbol: {name}\n>>> referenced by main.c\n");
    for line in [gnu, lld] {
        let said = ["print", "WinMain", "print", "WinMain@16"].map(line).concat();
        let wanted = ["undefined reference to `print'", "undefined reference to `main'"];
        assert_eq!(errors(&said, "main.c"), wanted);
    }
}

#[test]
fn apples_linker_names_each_missing_function() {
    let said = r#"Undefined symbols for architecture arm64:
  "__getch", referenced from:
      _main in main-1a2b3c.o
  "_step(int)", referenced from:
      _main in main-1a2b3c.o
ld: symbol(s) not found for architecture arm64
clang: error: linker command failed with exit code 1 (use -v to see invocation)"#;
    let wanted = ["undefined reference to `_getch'", "undefined reference to `_step(int)'"];
    assert_eq!(errors(said, "main.cpp"), wanted);
}

#[test]
fn an_error_within_a_template_is_put_at_the_line_that_asked_for_it() {
    let said = "In file included from main.cpp:1:\n\
                stl_algo.h: In instantiation of 'void std::sort(T, T)':\n\
                main.cpp:9:9:   required from here\n\
                stl_algo.h:45:23: error: no match for 'operator<'\n";
    assert_eq!(errors(said, "main.cpp"), ["main.cpp:9: error: no match for 'operator<'"]);
    let said = "In file included from main.cpp:1:\n\
                predefined_ops.h:45:23: error: invalid operands to binary expression\n\
                stl_algo.h:1807:8: note: in instantiation of 'std::__sort' requested here\n\
                main.cpp:9:5: note: in instantiation of 'std::sort<P *>' requested here\n\
                1 error generated.\n";
    let wanted = ["main.cpp:9: error: invalid operands to binary expression"];
    assert_eq!(errors(said, "main.cpp"), wanted);
    let said = "types.h:31:24: error: cannot combine with 'short'\n\
                main.cpp:1:13: note: expanded from macro 'int'\n";
    assert_eq!(errors(said, "main.cpp"), ["main.cpp:1: error: cannot combine with 'short'"]);
}

#[test]
fn a_header_is_named_only_from_the_notes_on_the_first_error() {
    let error = "main.c:5:5: error: 'memset' is not known\n    5 | memset();\n      | ^~~~~~\n";
    for hint in [
        "'memset' is defined in header '<cstring>'; did you forget to '#include <cstring>'?",
        "include '<string.h>' or provide a declaration of 'memset'",
        "include the header <string.h> or explicitly provide a declaration for 'memset'",
    ] {
        let note = format!("main.c:2:1: note: {hint}\n");
        let warned = error.replace("error", "warning") + &note;
        let in_macro = "main.c:9:5: note: in expansion of macro 'CLEAR'\n";
        for said in [[error, &note, error], [&warned, error, &note], [error, in_macro, &note]] {
            assert_eq!(missing_header(&said.concat(), "main.c"), Some(hint));
        }
        let in_header = error.replace("main.c", "stddef.h");
        for said in [[error, error, &note], [&in_header, error, &note], [&warned, error, &warned]] {
            assert_eq!(missing_header(&said.concat(), "main.c"), None);
        }
    }
}

#[test]
fn no_form_of_advice_keeps_a_name_of_linux() {
    let fault = "main.c:3: error: 'x' is not known";
    for (advice, is_kept) in [
        ("'putchar_unlocked'?", false),
        ("'uint__lost'?", false),
        ("simply 'getc_unlocked'?", false),
        ("'::index'?", false),
        ("'fread_unlocked'? [-Wimplicit-function-declaration]", false),
        ("'putchar'?", true),
        ("'my_index'?", true),
    ] {
        let error = format!("{fault}; did you mean {advice}");
        assert_eq!(without_false_advice(&error), if is_kept { &error } else { fault });
    }
}
