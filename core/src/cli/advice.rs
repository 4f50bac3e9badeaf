//! What was probably meant by an argument that is no case and no file.

use crate::answer::reader::characters::{ends_number, is_digit};
use std::path::Path;

pub const PLAIN_DIGITS: &str =
    "; a case is written in digits alone, with no sign, and with spaces between numbers";
const NO_WILDCARDS: &str = "; cmd and PowerShell do not expand * or ?, so name each file, \
                            or in PowerShell give (Get-Item *.in)";

/// Whether `text` is a try at a number or a list of them, such as `1e6`, `-3` or `1,3,12`.
pub fn looks_like_numbers(text: &str) -> bool {
    let belongs = |c| is_digit(c) || ends_number(c) || ".+-eE^*_'[]()、。".contains(c);
    text.contains(is_digit) && text.chars().all(belongs)
}

pub fn for_missing_file(path: &Path) -> Option<&'static str> {
    let text = path.to_str().filter(|_| !path.exists())?;
    if looks_like_numbers(text) {
        Some(PLAIN_DIGITS)
    } else {
        text.contains(['*', '?']).then_some(NO_WILDCARDS)
    }
}
