//! Operands to inputs: they are files or numbers, and never guessed at.

use super::advice::{PLAIN_DIGITS, looks_like_numbers};
use super::input::Input;
use crate::answer::reader::characters::is_digit;
use crate::answer::reader::fault::quote;
use std::ffi::OsString;
use std::path::Path;

/// There is at least one.
pub fn inputs(operands: &[OsString]) -> Result<Vec<Input>, String> {
    let texts = || operands.iter().filter_map(|operand| operand.to_str());
    let numbers = Vec::from_iter(texts().filter(|text| is_number(text)));
    if let Some(both) = numbers.iter().find(|text| is_file(text)) {
        let mut padded = both.to_string();
        while is_file(&padded) {
            padded.insert(0, '0');
        }
        return Err(format!(
            "{both} is both a number and a file here: write ./{both} for the file, \
             or {padded} for the number"
        ));
    }
    let file = |path: &OsString| match path.to_str() {
        Some("-") => Input::Stdin,
        _ => Input::File(path.into()),
    };
    let is_malformed =
        |text: &&str| !is_number(text) && looks_like_numbers(text) && !Path::new(text).exists();
    match (operands.len(), numbers.len()) {
        (0, _) => Ok(vec![Input::Stdin]),
        (_, 0) => Ok(operands.iter().map(file).collect()),
        (all, some) if some == all => {
            Ok(vec![Input::Numbers(Vec::from_iter(numbers.into_iter().map(unpadded)).join("\n"))])
        }
        _ => Err(match texts().find(is_malformed) {
            Some(text) => format!("expected a whole number, found {}{PLAIN_DIGITS}", quote(text)),
            None => "give either files or numbers, not both".to_string(),
        }),
    }
}

/// Takes off the zeros that tell a number from a file, as `01` is no digit of a ring.
fn unpadded(number: &str) -> &str {
    number.strip_prefix('0').filter(|shorter| is_file(shorter)).map_or(number, unpadded)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_digit)
}

fn is_file(text: &str) -> bool {
    Path::new(text).metadata().is_ok_and(|found| !found.is_dir())
}
