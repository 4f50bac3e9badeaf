//! The option `--submit`. `each/solutions.rs` builds and runs what it prints.

use crate::support::run::*;

#[test]
fn a_language_has_several_names() {
    for (language, names) in [("c", ["C", "cpp", "C++"]), ("rust", ["Rust", "rs", "RS"])] {
        let wanted = printed(with(&format!("--submit {language}")));
        for name in names {
            assert_eq!(printed(with(&format!("--submit {name}"))), wanted);
        }
    }
}

#[test]
fn wrong_use_of_submit() {
    wrong_use(with("--submit java"), "rust or c, found \"java\"");
    wrong_use(with("--submit"), "--submit rust|c");
    wrong_use(with("--submit c --submit rust"), "given twice");
    wrong_use(with("--submit c 3"), "reads no input");
}
