mod each;
mod ring_judges;
pub mod support;

// Every pair of positions is too many for a process each, so the route is compiled in.
#[path = "../rings/src/moves.rs"]
pub mod moves;
#[path = "../rings/src/position.rs"]
pub mod position;

use std::io::Write;
use std::iter::successors;
use support::Subject;
use support::count::Count;
use support::random::Random;
use support::referee::replay_rings;
use support::rules::{ring_distances, ring_moves};
use support::run::*;
use support::slip::{Slip, check_slip, rejection, wrong_solutions};

const SUBJECT: Subject = Subject {
    counted: false,
    pairs: false,
    judges: ring_judges::ALL,
    slips: &[
        Slip::new("hdu2842", "no-modulo", "19", "an answer past the modulus"),
        Slip::new("p4461", "u64", "65", "64-bit overflow"),
        Slip::new("p4461", "double", "55", "floating point"),
        Slip::new("poj1090", "reversed", "2 1 0", "Ring 1 comes first"),
        Slip::new("poj1832", "signed", "64", "64-bit overflow"),
    ],
    last_in_u128: 128,
    last_page: 128,
    pegs: 0,
    extras: &["--counted", "--table", "--from", "--to", "--on"],
};

/// f(n) = f(n-1) + 2f(n-2) + 1.
fn recurrence<N: Count>() -> impl Iterator<Item = N> {
    let next = |(a, b): &(N, N)| Some((b.clone(), b.plus(&a.twice()).plus(&N::of(1))));
    successors(Some((N::of(0), N::of(1))), next).map(|pair| pair.0)
}

#[test]
fn answers_match_a_search_over_the_rules() {
    for rings in 0..=12 {
        let fewest = ring_distances(&"0".repeat(rings))[&"1".repeat(rings)];
        with(&rings.to_string()).success().stdout(format!("{fewest}\n"));
    }
}

#[test]
fn the_real_puzzle_and_the_first_answer_past_u64() {
    with("9 65").success().stdout("341\n24595658764946068821\n");
}

#[test]
fn a_solution_of_luogus_problem_is_pointed_to_its_judge() {
    let note = "\nNote: For Luogu P4461, which has a T and no modulus, put --judge p4461 before";
    for slip in ["no-modulo", "u64"] {
        let report = rejection(binary().arg("--check").arg(wrong_solutions()).arg(slip).assert());
        assert!(report.contains(note), "{report}");
        assert!(!rejection(check_slip("hdu2842", &[slip])).contains(note));
    }
}

#[test]
fn counted_reads_blocks() {
    binary().arg("--counted").write_stdin("3\n3\n5\n9\n").assert().success().stdout("5\n21\n341\n");
    with("--counted 3 5").success().stdout("5\n21\n");
    support::counted::check_blocks(&["--counted"]);
}

#[test]
fn counted_holds_for_every_kind_of_output() {
    for option in ["--moves", "--html", "--table"] {
        let run = binary().args(["--counted", option]).write_stdin("1\n3\n").assert();
        assert_eq!(printed(run), printed(with(&format!("{option} 3"))), "{option}");
    }
}

#[test]
fn move_lists_are_legal_and_shortest() {
    with("--moves 3").success().stdout("no.1: 001\nno.2: 101\nno.3: 100\nno.4: 110\nno.5: 111\n");
    for rings in 0..=15 {
        let (on, off) = ("0".repeat(rings), "1".repeat(rings));
        let list = printed(with(&format!("--moves {rings}")));
        assert_eq!(replay_rings(&on, &off, &list), Ok(ring_distances(&on)[&off]));
    }
}

/// Every pair of states of `rings` rings, and the fewest moves between them by the search.
fn searched_pairs(rings: usize) -> Vec<(String, String, usize)> {
    let mut pairs = Vec::new();
    for from in (0..1 << rings).map(|bits| format!("{bits:0rings$b}")) {
        pairs.extend(ring_distances(&from).into_iter().map(|(to, far)| (from.clone(), to, far)));
    }
    pairs.sort();
    pairs
}

#[test]
fn every_pair_of_positions_matches_the_search() {
    for (from, to, fewest) in (1..=6).flat_map(searched_pairs) {
        let route = moves::Route::parse(Some(&from), Some(&to), '0').unwrap();
        assert_eq!(route.length(), fewest as u128, "{from} {to}");
        let mut lists = vec![walked::<1>(&route)];
        lists.extend((from.len() >= 3).then(|| walked::<3>(&route)));
        for list in lists {
            assert_eq!(replay_rings(&from, &to, &list), Ok(fewest), "{from} {to}");
        }
    }
}

fn walked<const LOW: usize>(route: &moves::Route) -> String {
    let (mut list, mut numbers) = (Vec::new(), 1..);
    let write_lines = |high: &[u8], lows: &[[u8; LOW]]| {
        lows.iter().zip(&mut numbers).try_for_each(|(low, number)| {
            writeln!(list, "no.{number}: {}{}", high.escape_ascii(), low.escape_ascii())
        })
    };
    route.walk(write_lines).unwrap();
    String::from_utf8(list).unwrap()
}

#[test]
fn the_binary_takes_pairs_of_positions() {
    let mut random = Random::new(4);
    for pairs in (1..=8).map(searched_pairs) {
        for _ in 0..5 {
            let (from, to, fewest) = &pairs[random.below(pairs.len())];
            let states = format!("--from {from} --to {to}");
            assert_eq!(printed(with(&states)), format!("{fewest}\n"), "{states}");
            let list = printed(with(&format!("--moves {states}")));
            assert_eq!(replay_rings(from, to, &list), Ok(*fewest), "{states}");
        }
    }
}

#[test]
fn routes_among_128_rings() {
    let mut random = Random::new(3);
    for _ in 0..8 {
        let from: String = (0..128).map(|_| random.pick(&['0', '1'])).collect();
        // A walk that never turns back is shortest, as no position has a third neighbour.
        let (mut before, mut to) = (from.clone(), ring_moves(&from).swap_remove(random.below(2)));
        for _ in 1..600 {
            let next = ring_moves(&to).into_iter().find(|next| *next != before).unwrap();
            (before, to) = (to, next);
        }
        let list = printed(with(&format!("--moves --from {from} --to {to}")));
        assert_eq!(replay_rings(&from, &to, &list), Ok(600));
    }
    with(&format!("--from {}", "0".repeat(128))).success().stdout(expected(&[128]));
    with(&format!("--from 0{}", "1".repeat(127))).success().stdout(format!("{}\n", u128::MAX));
}

#[test]
fn a_missing_state_takes_the_others_length() {
    with("--from 101").success().stdout("3\n");
    with("--to=101").success().stdout("2\n");
    with("--from 111111111 --to 000000000").success().stdout("341\n");
}

#[test]
fn the_step_report() {
    let three = "步数: 5\ndrop[0] = 1\ndrop[1] = 2\ndrop[2] = 5\n";
    with("--table 3 0 3").success().stdout(format!("{three}\n步数: 0\n\n{three}"));
    let drops = expected(&(1..=128).collect::<Vec<_>>());
    let lines = drops.lines().enumerate().map(|(i, moves)| format!("drop[{i}] = {moves}\n"));
    let report = format!("步数: {}{}", expected(&[128]), lines.collect::<String>());
    with("--table 128").success().stdout(report);
    bad_input(with("--table 3 129"), three, "n must be at most 128");
}

#[test]
fn wrong_use_of_states() {
    wrong_use(with("--from 102"), "--from takes only 0 (on the bar) and 1 (off), found '2'");
    wrong_use(with("--to 1０"), "--to takes only 0");
    wrong_use(with("--from 10 --to 101"), "--from has 2 rings, but --to has 3");
    wrong_use(with(&format!("--to {}", "1".repeat(129))), "1 to 128 rings, found 129");
    wrong_use(with("--from="), "found 0");
    wrong_use(with("--html --table 3"), "exclude each other");
    wrong_use(with("--table --moves 3"), "--moves and --table exclude each other");
    for state in ["--from 1", "--to 1"] {
        wrong_use(with(&format!("{state} 3")), "reads no input");
        for other in ["--table", "--counted", "--submit c"] {
            wrong_use(with(&format!("{state} {other}")), "exclude each other");
        }
    }
}

#[test]
fn a_page_can_start_from_a_state() {
    assert_eq!(printed(with("--html --from 000")), printed(with("--html 3")));
    assert_ne!(printed(with("--html --from 101")), printed(with("--html 3")));
}

#[test]
fn on_1_swaps_the_digits_of_every_state() {
    with("--on 1 --from 1111").success().stdout("10\n");
    with("--on 0 --from 1111").success().stdout("0\n");
    with("--on 1 4").success().stdout("10\n");
    assert!(printed(with("--on 1 --moves 4")).starts_with("no.1: 1101\n"));
    let swap = |state: &str| state.replace('0', "x").replace('1', "0").replace('x', "1");
    for (states, from, to) in
        [("5", "00000", "11111"), ("--to 0110", "0000", "1001"), ("--from 011", "100", "111")]
    {
        let swap_line = |line: &str| {
            let (number, state) = line.split_once(' ').unwrap();
            format!("{number} {}\n", swap(state))
        };
        let list: String =
            printed(with(&format!("--on=1 --moves {states}"))).lines().map(swap_line).collect();
        assert_eq!(replay_rings(from, to, &list), Ok(ring_distances(from)[to]));
    }
    assert!(printed(with("--on 1 --html 3")).contains(r#""goal":"000","on":"1""#));
    wrong_use(with("--on 1 --from 2"), "only 1 (on the bar) and 0 (off)");
    wrong_use(with("--on yes 3"), "--on takes 0 or 1, found \"yes\"");
    wrong_use(with("--on 1 --submit c"), "exclude each other");
}

#[test]
fn the_page_reads_no_count_and_does_not_call_itself_p4461() {
    assert!(!printed(with("--html 3")).contains("P4461"));
}

/// The report on `text` for Luogu, where `compiler` is a command with options.
#[cfg(target_os = "linux")]
fn on_luogu(compiler: &str, file: &str, text: &str) -> String {
    let folder = scratch(&format!("luogu-{file}"));
    let wrapper = folder.join("compiler");
    save_script(&wrapper, &format!("#!/bin/sh\nexec {compiler} \"$@\"\n"));
    std::fs::write(folder.join(file), text).unwrap();
    let mut check = binary();
    check.current_dir(&folder).env("CC", &wrapper).env("CXX", &wrapper);
    support::slip::rejection(check.args(["--judge", "p4461", "--check", file]).assert())
}

#[cfg(target_os = "linux")]
#[test]
fn luogu_refuses_old_c_as_its_gcc_does() {
    let report = on_luogu("cc -Werror=implicit-int", "a.c", "main() { return 0; }\n");
    assert!(report.starts_with("Compile Error on Luogu P4461\ncompiler: a.c:1: "), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn luogus_c_has_no_m_pi() {
    let report = on_luogu("cc", "pi.c", "#include <math.h>\nint main(void) { return M_PI < 3; }\n");
    assert!(report.starts_with("Compile Error on Luogu P4461\ncompiler: pi.c:2: "), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Clang"]
fn luogu_takes_cpp14_from_a_clang_that_defaults_to_1998() {
    let generic = "int main() { return [](auto zero) { return zero; }(0); }\n";
    let report = on_luogu("clang++ -std=gnu++98", "a.cpp", generic);
    assert!(report.starts_with("Wrong Answer") && report.contains("built as C++23"), "{report}");
}

#[test]
#[ignore = "waits for timeouts"]
fn slow_programs_get_their_reports() {
    each::programs::check("programs-slow", |version| version.is_slow());
}

#[test]
fn rust_programs_get_their_reports() {
    each::programs::check("programs-rust", |version| version.file.ends_with(".rs"));
}
