//! The general Rust file when room is short.

use crate::case::Format;
use crate::rust_file::source;

#[test]
fn it_gives_up_only_indentation_to_keep_its_size() {
    let format = Format { counted: false, pairs: false };
    let long_answer = format!("//{}\n", "-".repeat(2000));
    let (roomy, tight) = (source("name", "", format), source("name", &long_answer, format));
    assert!(tight.replace('\n', "\r\n").len() <= 32 * 1024);
    assert_eq!(tight.replace(&long_answer, ""), roomy.replace('\t', ""));
}
