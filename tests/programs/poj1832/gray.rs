use std::io::{self, Read};

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut lines = input.lines();
    for _ in 0..lines.next().unwrap().parse().unwrap() {
        let n: usize = lines.next().unwrap().parse().unwrap();
        let mut place = || {
            let rings = lines.next().unwrap().split_whitespace().take(n);
            rings.fold(0u128, |place, on| (place << 1) | ((place & 1) ^ u128::from(on == "1")))
        };
        println!("{}", place().abs_diff(place()));
    }
}

//= as written, a line at a time
//> Accepted
//= in u64
//~ u128 => u64
//> Wrong Answer
//> Likely cause: 64-bit overflow. Use u128 throughout.
//= no room for n = 0
//~ take(n) => take(n * n / n)
//> Runtime Error
//> input:    0
//> stderr:   attempt to divide by zero
//> Note: It fails only at n = 0.
//= no empty lines expected for n = 0
//~ let mut place => if n == 0 { println!("0"); continue; } let mut place
//> Runtime Error
//> Note: It fails only at n = 0.
//= a wrong type
//~ n: usize => n: u32
//> Compile Error
//> compiler: gray.rs:10: error[E0308]
//= a panic in a thread, which main passes on
//~ fn main() { => fn main() { std::thread::spawn(solve).join().unwrap(); } fn solve() {
//~ take(n) => take(n * n / (n - 1))
//> Runtime Error
//> stderr:   thread '<unnamed>'
//> stderr:   attempt to divide by zero
//= and which main drops
//~ fn main() { => fn main() { let _ = std::thread::spawn(solve).join(); } fn solve() {
//~ take(n) => take(n * n / (n - 1))
//> Wrong Answer
//> stderr:   attempt to divide by zero
