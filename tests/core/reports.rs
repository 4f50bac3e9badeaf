//! What `--check` says of made-up programs.

use crate::answer::natural::Natural;
use crate::check::build::language::Language::{self, *};
use crate::check::run::compare::Comparison;
use crate::made_up::*;
use crate::problem::hints::WrongFormula;
use crate::problem::{judge::Judge, site::Site};
use crate::words::Phrase;

#[track_caller]
fn assert_has(report: &str, part: &str) {
    assert!(report.contains(part), "no {part:?} in\n{report}");
}

/// The nearest number with so many significant bits.
fn rounded(exact: u128, mantissa: u32) -> u128 {
    let lost = (u128::BITS - exact.leading_zeros()).saturating_sub(mantissa);
    ((exact + (1 << lost >> 1)) >> lost) << lost
}

#[test]
fn a_float_a_double_and_a_long_double_drop_digits() {
    for (mantissa, first_wrong) in [(24, 16), (53, 34), (64, 41)] {
        let power = |n| rounded(right(n) + 1, mantissa) - 1;
        let report = report(&up_to(60), C, &|cases| each(cases, power));
        assert_has(&report, &format!("input:    {first_wrong}\n"));
        assert_has(&report, "Likely cause: floating point");
    }
}

#[test]
fn the_advice_on_an_overflow_fits_the_language_and_the_largest_answer() {
    let advice = |most, language: Language| {
        let report =
            report(&up_to(most), language, &|cases| each(cases, |n| right(n.min(30)) as i32));
        report.split_once("32-bit overflow. ").unwrap().1.trim_end().to_string()
    };
    assert_eq!(advice(39, C), "Use long long throughout, and print it with %lld.");
    assert_eq!(advice(40, Cpp), "It needs big integers: keep the digits in an array.");
    assert_eq!(advice(39, Java), "Use long throughout.");
    assert_eq!(advice(40, Java), "It needs big integers: use BigInteger.");
    assert_eq!(advice(80, Rust), "Use u128 throughout.");
    assert_eq!(advice(81, Rust), "It needs big integers: keep the digits in an array.");
    assert_eq!(advice(81, Python), "Use Python's own int throughout.");
}

#[test]
fn each_language_tells_of_a_missing_file_and_of_a_read_past_the_end() {
    for (language, stderr) in [
        (Python, "FileNotFoundError: [Errno 2] No such file or directory: 'in.txt'"),
        (Java, "java.io.FileNotFoundException: in.txt"),
        (Java, "java.nio.file.NoSuchFileException: in.txt"),
        (Rust, "called `Result::unwrap()` on an `Err` value: Os { code: 2, kind: NotFound }"),
    ] {
        let report = report(&up_to(35), language, &|_| crashes(prints(String::new()), stderr));
        assert_has(&report, "Likely cause: it opens a file");
    }
    for (language, stderr, advice) in [
        (Python, "EOFError: EOF when reading a line", "Loop over sys.stdin."),
        (Java, "java.util.NoSuchElementException", "Loop while hasNext()."),
    ] {
        let report = report(&up_to(35), language, &|cases| crashes(each(cases, right), stderr));
        assert_has(&report, &format!("misses the end of the input. {advice}"));
    }
}

#[test]
fn a_long_answer_shows_where_it_first_differs() {
    let judge = asking(|_, _| Natural::power(10, 99), 3);
    let seventh_digit_wrong = format!("1000005{}", "0".repeat(93));
    let report = report(&judge, C, &|cases| each(cases, |_| &seventh_digit_wrong));
    assert_has(&report, "0 (100 characters)\nThey differ from digit 7 on.\n");
}

#[test]
fn a_search_that_was_stopped_says_so() {
    let tripling = |cases: &[u32]| cases.iter().map(|&n| 3u64.pow(n) / 3_000_000).sum();
    let largest = report(&up_to(35), C, &|cases| takes(each(cases, right), tripling(cases)));
    assert_has(&largest, "input:    35\n");
    assert_has(&largest, "after 5s. Even a run of smaller or fewer cases took 1.2s.\n");
    assert_has(&largest, "\nA smaller case may fail too: the search was stopped");
    let all = report(&up_to(35), C, &|cases| takes(each(cases, right), 900 * cases.len() as u64));
    assert_has(&all, "input:    35 cases in one run\n");
    assert_has(&all, "\nThe search for one failing case was stopped");
}

#[test]
fn each_site_has_its_own_rule_on_white_space() {
    const NOTED: &str = "Accepted, with a note";
    const UNTIDY: &str = "Presentation Error";
    type Spoil = fn(String) -> String;
    let rows: [(Spoil, [&str; 3]); 6] = [
        (|all| all.replace('\n', "\r\n"), ["Accepted"; 3]),
        (|all| all.replace('\n', " \t\n"), [NOTED, UNTIDY, "Accepted"]),
        (|all| all + "\n\n", [NOTED, UNTIDY, "Accepted"]),
        (|all| all.trim_end().into(), [NOTED, UNTIDY, "Accepted"]),
        (|all| all.replace('\n', "\n\n"), [UNTIDY, UNTIDY, "Wrong Answer"]),
        (|all| format!(" {all}"), [UNTIDY, UNTIDY, "Wrong Answer"]),
    ];
    for (spoil, verdicts) in rows {
        for (site, wanted) in [Site::HDU, Site::UVA, Site::LUOGU].into_iter().zip(verdicts) {
            let program = |cases: &[u32]| prints(spoil(each(cases, right).stdout));
            let report = report(&Judge { site, ..up_to(9) }, C, &program);
            let note = if report.contains("\nNote: ") { ", with a note" } else { "" };
            assert_eq!(report.split(" on ").next().unwrap().to_string() + note, wanted);
            assert_eq!(report.contains("Likely cause: "), !wanted.starts_with("Accepted"));
        }
    }
}

#[test]
fn a_wrong_small_case_comes_before_a_timeout() {
    for first_wrong in [1, 17] {
        let program = |cases: &[u32]| {
            let output = each(cases, |n| if n < first_wrong { right(n) } else { 7 });
            takes(output, if cases.contains(&35) { 99_999 } else { 1 })
        };
        let report = report(&up_to(35), C, &program);
        assert_has(&report, &format!("Wrong Answer on OJ 1\ninput:    {first_wrong}\n"));
    }
}

#[test]
fn a_timeout_after_smaller_cases_gets_one_cause_however_busy_the_computer_is() {
    let causes = [1, 2, 3, 5, 9, 17, 40, 400].map(|slowness| {
        let time = |cases: &[u32]| cases.iter().map(|&n| 3u64.pow(n) / 3_000_000 + 1).sum::<u64>();
        let report =
            report(&up_to(35), C, &|cases| takes(each(cases, right), slowness * time(cases)));
        report.lines().last().unwrap().to_string()
    });
    assert!(causes[0].starts_with("Likely cause: too slow"), "{causes:?}");
    assert!(causes.iter().all(|cause| *cause == causes[0]), "{causes:?}");
    let hangs_from = |judge, n| {
        let time = |cases: &[u32]| if cases.iter().any(|&case| case >= n) { 99_999 } else { 0 };
        report(&judge, C, &|cases| takes(each(cases, right), time(cases)))
    };
    assert_has(&hangs_from(sending_at_most(1, 35), 20), &format!("5s.\n{}", causes[0]));
    assert_has(&hangs_from(up_to(35), 1), "5s.\nNo cause was found.");
}

#[test]
fn a_floats_form_is_a_cause_only_if_its_value_is_right() {
    for (n, got, cause) in [
        (13, "1.59432e+06", "a number printed with an exponent"),
        (15, "1.4348906E7", "a number printed with an exponent"),
        (2, "7.999999", "a number printed with a decimal point"),
        (2, "8.666667", "a number printed with a decimal point"),
        (2, "3.39519e-313", ""),
        (13, "1.59532e+06", ""),
        (2, "9.000000", ""),
        (2, "-8.0", ""),
    ] {
        let answer = |case| if case == n { got.to_string() } else { right(case).to_string() };
        let report = report(&up_to(35), C, &|cases| each(cases, answer));
        let wanted = if cause.is_empty() { "No cause was found" } else { cause };
        assert_has(&report, wanted);
    }
}

#[test]
fn a_float_that_is_stuck_at_an_ints_end_has_overflowed() {
    let judge = asking(|n, _| Natural::power(2, n), 60);
    let report = report(&judge, Java, &|cases| each(cases, |n| (1u64 << n) as f64 as i32));
    assert_has(
        &report,
        "got:      2147483647\nLikely cause: 32-bit overflow. Use long throughout, and",
    );
}

#[test]
fn a_wrong_answer_that_nothing_explains_is_pointed_to_the_manual() {
    let judge = up_to(35);
    let no_cause = "No cause was found. For a model solution: powers --judge oj1 --submit";
    let wrong = report(&judge, Rust, &|cases| each(cases, |_| 7));
    let pointer = "Common mistakes are listed in the project's docs/wrong-answer.md, under Traps.";
    assert!(wrong.ends_with(&format!("7\n{no_cause} rust\n{pointer}\n")), "{wrong}");
    let silent_crash = report(&judge, C, &|_| crashes(prints(String::new()), ""));
    assert!(silent_crash.ends_with(&format!("{no_cause} c\n")), "{silent_crash}");
    let crash = report(&judge, Python, &|_| crashes(prints(String::new()), "SyntaxError"));
    assert!(crash.ends_with("stderr:   SyntaxError\n"), "{crash}");
}

#[test]
fn n_0_is_a_cause_only_if_it_fails_and_1_passes() {
    const CAUSE: &str = "\nLikely cause: n may be 0, and the answer is then 0.\n";
    let judge = Judge { limits: 0..=35, ..up_to(35) };
    let wrong_below =
        |least| report(&judge, C, &|cases| each(cases, |n| if n < least { 7 } else { right(n) }));
    assert!(wrong_below(1).ends_with(CAUSE), "{}", wrong_below(1));
    assert_has(&wrong_below(2), "got:      7\nNo cause was found");
    let time = |cases: &[u32]| if cases.contains(&0) { 99_999 } else { 1 };
    assert_has(&report(&judge, C, &|cases| takes(each(cases, right), time(cases))), CAUSE);
}

#[test]
fn a_label_in_any_script_is_a_prompt_and_other_text_is_not() {
    for (label, is_prompt) in [("n", true), ("答", true), ("＝", true), ("> ", true), ("# ", false)]
    {
        let report = report(&up_to(9), C, &|cases| each(cases, |n| format!("{label}{}", right(n))));
        assert_eq!(report.contains("Likely cause: a prompt"), is_prompt, "{report}");
    }
}

#[test]
fn a_stray_status_is_blamed_on_void_main_only_in_c() {
    for (language, advice) in [(C, "as void main leaves."), (Python, "answers. Exit with 0.")] {
        assert_has(&report(&up_to(9), language, &|cases| crashes(each(cases, right), "")), advice);
    }
}

#[test]
fn a_first_answer_that_only_looks_like_that_of_t_has_no_cause() {
    let mut judge = up_to(9);
    judge.variant.adds_count = true;
    let program = |numbers: &[u32]| each(&numbers[1..], |_| right(numbers[0]));
    assert_has(&report(&judge, C, &program), "No cause was found");
    assert_has(&report(&judge, C, &|all| each(all, right)), "T read as a case");
}

#[test]
fn a_program_that_fails_only_on_a_lone_case_has_not_answered_only_the_first() {
    let first_only = |cases: &[u32]| each(&cases[..usize::from(cases.len() > 1)], right);
    assert_has(&report(&up_to(9), C, &first_only), "No cause was found");
}

#[test]
fn a_step_that_overflows_is_named_although_the_answer_fits() {
    let judge = asking(|n, _| Natural::power(2, n).divided_by(3), 60);
    let third = |n| (1i64 << n) as i32 / 3;
    assert_has(&report(&judge, C, &|cases| each(cases, third)), "32-bit overflow");
    let small = asking(|n, _| Natural::from(u128::from(n)), 60);
    for (first_wrong, is_overflow) in [(20, false), (32, true)] {
        let answer = |n| if n < first_wrong { n as i32 } else { -2_000_000_000 };
        let report = report(&small, C, &|cases| each(cases, answer));
        assert_eq!(report.contains("32-bit overflow"), is_overflow, "{report}");
    }
}

#[test]
fn the_smallest_wrong_case_of_a_shuffled_run_is_shown() {
    let is_shuffled = |cases: &[u32]| cases.len() != 35;
    let program =
        |cases: &[u32]| each(cases, |n| right(n) + u128::from(n > 6 && is_shuffled(cases)));
    assert_has(&report(&up_to(35), C, &program), "input:    7\n");
}

#[test]
fn an_answer_that_is_merely_too_small_has_not_overflowed() {
    let answer = |n| right(n) - if n >= 20 { 1_000_003 } else { 0 };
    assert_has(&report(&up_to(35), C, &|cases| each(cases, answer)), "\nNo cause was found");
}

#[test]
fn after_a_missing_answer_the_later_ones_are_not_taken_for_wrong() {
    let places = |printed: &str| {
        Comparison { answers: vec!["80", "26", "8", "2"], printed: printed.into() }.wrong_places()
    };
    assert_eq!(places("80 8 2"), [1]);
    assert_eq!(places("80 7 8 7"), [1, 3]);
}

#[test]
fn the_values_of_several_cases_are_shown_only_if_short() {
    let last_only = report(&up_to(9), C, &|cases| each(&cases[cases.len() - 1..], right));
    assert_has(&last_only, "2 cases in one run\nexpected: \"2\\n8\\n\"\ngot:      \"8\\n\"\n");
    let long = asking(|n, _| Natural::power(10, 40 + n), 9);
    let answer = |n| format!("1{}", "0".repeat(40 + n as usize));
    let last_only = report(&long, C, &|cases| each(&cases[cases.len() - 1..], answer));
    assert_has(&last_only, "2 cases in one run\nThe cases were: 1; 2\n");
}

#[test]
fn a_wrong_formula_needs_the_ten_smallest_cases_and_the_shown_one() {
    // Right up to n = 12, so that the shown case is none of the ten.
    const CAPPED: WrongFormula = WrongFormula {
        answer: |n, _, _| right(n.min(12)).into(),
        text: Phrase { en: "Capped.", zh: "" },
    };
    const DOUBLED: WrongFormula = WrongFormula {
        answer: |n, _, _| Natural::power(2, n),
        text: Phrase { en: "Doubled.", zh: "" },
    };
    for cases_a_run in [1, 4, 99] {
        let mut judge = sending_at_most(cases_a_run, 35);
        judge.hints.wrong_formulas = &[CAPPED, DOUBLED];
        let said = |answer: &dyn Fn(u32) -> u128| report(&judge, C, &|cases| each(cases, answer));
        assert_has(&said(&|n| right(n.min(12))), "Likely cause: Capped.\n");
        assert_has(&said(&|n| right(n.min(13))), "No cause was found");
        assert_has(&said(&|n| 1 << n.min(10)), "Likely cause: Doubled.\n");
        for odd_one in 3..=10 {
            assert_has(&said(&|n| (1 << n) + u128::from(n == odd_one)), "No cause was found");
        }
    }
    let mut judge = up_to(35);
    judge.hints.wrong_formulas = &[DOUBLED];
    let time = |cases: &[u32]| if cases.iter().any(|&n| n > 30) { 99_999 } else { 1 };
    let simulated = report(&judge, C, &|cases| takes(each(cases, |n| 1u64 << n), time(cases)));
    assert_has(&simulated, "Likely cause: Doubled.\n");
    let crashed = report(&judge, C, &|cases| crashes(each(cases, |n| 1u64 << n), "oops"));
    assert!(crashed.contains("input:    1\n") && !crashed.contains("Doubled"), "{crashed}");
}

#[test]
fn a_case_with_no_output_is_blamed_only_if_the_smallest_passes() {
    let drops_the_last = |cases: &[u32]| each(&cases[..cases.len() - 1], right);
    assert_has(&report(&up_to(20), C, &drops_the_last), "input:    1\n");
    let answer = |n| if n < 20 { right(n).to_string() } else { String::new() };
    assert_has(&report(&up_to(20), C, &|cases| each(cases, answer)), "input:    20\n");
}
