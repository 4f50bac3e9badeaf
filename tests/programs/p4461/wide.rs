fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let n: u32 = line.unwrap().parse().unwrap();
        let moves = (1..=n).fold(0u128, |moves, ring| 2 * moves + u128::from(ring % 2));
        println!("{moves}");
    }
}

//= with an extern block as only edition 2024 refuses it
//~ fn main() { => extern "C" {} fn main() {
//> Compile Error
//> compiler: wide.rs:1: error: extern blocks must be unsafe
//= as written
//> Wrong Answer
//> input:    129
//> Likely cause: 128-bit overflow
