//! Wrong solutions, each with one slip that people make. The first argument names the slip.
//! They are in Rust so that the tests need no other compiler; `as` wraps as C's integers do.

use std::io::{self, Read, Write};
use std::process::{Command, exit};
use std::time::Duration;
use std::{env, thread};

fn numbers() -> Vec<u32> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    input.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn each<T: ToString>(cases: &[u32], answer: impl FnMut(u32) -> T) {
    let lines = cases.iter().copied().map(answer).map(|answer| answer.to_string() + "\n");
    print!("{}", lines.collect::<String>());
}

fn hanoi3(n: u32) -> u128 {
    3u128.pow(n) - 1
}

fn rings(n: u32) -> u128 {
    (2 << n.min(126)) / 3
}

/// `1LL << (n - r)` in the usual table.
fn hanoi2_in_64_bits(n: u32) -> i64 {
    let mut fewest = vec![0i64, 1];
    for disks in 2..=n as usize {
        let split = |r: usize| (2 * fewest[r] - 1).wrapping_add(1 << (disks - r));
        fewest.push((1..disks).map(split).min().unwrap());
    }
    fewest[n as usize]
}

fn hanoi2_in_128_bits(n: u32) -> u128 {
    let (mut moves, mut left, mut run) = (0u128, n, 0);
    while left > 0 {
        let steps = left.min(run + 1);
        let step = 1u128.checked_shl(run).unwrap_or(0);
        (moves, left, run) =
            (moves.wrapping_add(step.wrapping_mul(steps.into())), left - steps, run + 1);
    }
    moves
}

/// The place of a state that has its highest ring first.
fn gray<'a>(rings: impl Iterator<Item = &'a u32>) -> u128 {
    rings.fold(0, |place, &on| (place << 1) | ((place & 1) ^ u128::from(on)))
}

fn sleep_for_ever() {
    // Not quite for ever, in case a test fails.
    thread::sleep(Duration::from_secs(200));
}

/// Starts a copy that holds the pipes and, for as long as it lives, a port on this computer.
fn leave_a_child(port_file: &str) {
    let mut child = Command::new(env::current_exe().unwrap());
    let mut child = child.args(["listen", port_file]).spawn().unwrap();
    thread::spawn(move || child.wait());
    while std::fs::metadata(port_file).is_err() {
        thread::sleep(Duration::from_millis(1));
    }
}

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments[1].as_str() {
        // Wrong numbers.
        "pow" => each(&numbers(), |n| 3u64.pow(n) as f64 as i64 - 1),
        "int" => each(&numbers(), |n| hanoi3(n) as i32),
        "unsigned" => each(&numbers(), |n| hanoi3(n) as u32),
        "cast" => each(&numbers(), |n| hanoi3(n) as f64 as i32),
        "shift" => each(&numbers(), hanoi2_in_64_bits),
        "u128" => each(&numbers(), hanoi2_in_128_bits),
        "u64" => each(&numbers()[1..], |n| rings(n) as u64),
        "double" => each(&numbers()[1..], |n| rings(n) as f64 as u128),
        "no-modulo" => each(numbers().split_last().unwrap().1, rings),
        "off-by-one" => each(&numbers(), |n| hanoi3(n) + 1),
        "hanoi3-for-hanoi4" => each(&numbers()[1..], hanoi3),
        "int-shift" => {
            for pair in numbers()[1..].chunks(2) {
                println!("{}", 1i32.wrapping_shl(pair[0] - pair[1]));
            }
        }
        "reversed" => println!("{}", gray(numbers()[1..].iter())),
        "signed" => {
            let numbers = numbers();
            let mut rest = numbers[1..].iter();
            while let Some(&n) = rest.next() {
                let mut place = || gray(rest.by_ref().take(n as usize)) as i64;
                println!("{}", place().wrapping_sub(place()).wrapping_abs());
            }
        }
        "leftover" => {
            let mut largest = 0;
            each(&numbers(), |n| {
                largest = largest.max(n);
                hanoi3(largest)
            });
        }

        // Wrong output or a wrong loop.
        "exponent" => each(&numbers(), |n| match hanoi3(n) {
            small @ ..1_000_000 => small.to_string(),
            large => format!("{:.5e}", large as f64),
        }),
        "point" => each(&numbers(), |n| format!("{}.000000", hanoi3(n))),
        "prompt" => each(&numbers(), |n| format!("请输入n：{}", hanoi3(n))),
        "first-only" => each(&numbers()[..1], hanoi3),
        "t-as-n" => each(&numbers(), |n| 3u128.pow(n - 1) + 1),
        "t-in-pair" => {
            for pair in numbers().chunks_exact(2) {
                println!("{}", 1u64.wrapping_shl(pair[0].wrapping_sub(pair[1])));
            }
        }
        "feof" => {
            let numbers = numbers();
            each(&[&numbers, &numbers[numbers.len() - 1..]].concat(), hanoi3);
        }
        "endless" => {
            let numbers = numbers();
            each(&numbers, hanoi3);
            loop {
                each(&numbers[numbers.len() - 1..], hanoi3);
            }
        }
        "leading-space" => each(&numbers(), |n| format!(" {}", hanoi3(n))),
        "empty-line" => each(&numbers(), |n| format!("{}\n", hanoi3(n))),
        "one-line" => numbers().into_iter().for_each(|n| print!("{}", hanoi3(n))),
        "untidy-and-leftover" => {
            let mut numbers = numbers();
            numbers.sort();
            each(&numbers, |n| format!(" {}", hanoi3(n)));
        }

        // No proper end.
        "crash" => each(&numbers(), |n| (0..30).map(hanoi3).collect::<Vec<_>>()[n as usize]),
        "crash-on-third" => each(&numbers(), {
            let mut room = 0..2;
            move |n| room.next().map_or_else(|| exit(3), |_| hanoi3(n))
        }),
        "silent" => {}
        "bytes" => io::stdout().write_all(b"\xff\x1b[2J\0").unwrap(),
        "flood" => while io::stdout().write_all(&[0xff; 4096]).is_ok() {},
        "hang-with-child" => {
            leave_a_child(&arguments[2]);
            sleep_for_ever();
        }
        "listen" => {
            let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
            let draft = format!("{}.draft", arguments[2]);
            std::fs::write(&draft, listener.local_addr().unwrap().to_string()).unwrap();
            std::fs::rename(draft, &arguments[2]).unwrap();
            sleep_for_ever();
        }

        // Right, though unusual.
        "windows" => {
            eprint!("{}", "debug\n".repeat(100_000));
            print!(
                "{}",
                Vec::from_iter(numbers().iter().map(|&n| hanoi3(n).to_string())).join("\r\n")
            );
        }
        "child" => {
            leave_a_child(&arguments[2]);
            each(&numbers(), hanoi3);
        }
        other => panic!("no slip is called {other}"),
    }
}
