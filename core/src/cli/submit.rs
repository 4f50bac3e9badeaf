//! `--submit`: a judge's short solution.

use crate::answer::reader::fault::quote;
use crate::problem::{About, judge::Judge};

/// With no judge `named`, it is the first that asks in the binary's own form.
pub fn solution(
    language: &str,
    about: &About,
    named: Option<&Judge>,
) -> Result<&'static str, String> {
    let in_language = match language.to_ascii_lowercase().as_str() {
        "c" | "cpp" | "c++" => |judge: &Judge| judge.c,
        "rust" | "rs" => |judge: &Judge| judge.rust,
        _ => return Err(format!("--submit takes rust or c, found {}", quote(language))),
    };
    let own = about.judges.iter().find(|judge| judge.variant.is_plain());
    named.or(own).map(in_language).ok_or_else(|| {
        let ids = about.judge_ids();
        format!("--submit needs --judge with one of {ids}, since each has a form of its own")
    })
}
