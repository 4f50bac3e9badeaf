//! The options that exist, who offers them, and which exclude each other.

use crate::problem::About;

#[derive(Clone, Copy, PartialEq)]
pub struct Flag {
    pub name: &'static str,
    pub short: Option<&'static str>,
    /// What its value is called, if it takes one.
    pub value: Option<&'static str>,
}

const fn bare(name: &'static str) -> Flag {
    Flag { name, short: None, value: None }
}

const fn valued(name: &'static str, value: &'static str) -> Flag {
    Flag { value: Some(value), ..bare(name) }
}

pub const JUDGE: Flag = valued("--judge", "ID");
pub const CHECK: Flag = valued("--check", "FILE");
pub const SUBMIT: Flag = valued("--submit", "rust|c");
pub const MOVES: Flag = bare("--moves");
pub const HTML: Flag = bare("--html");
pub const COUNTED: Flag = bare("--counted");
pub const TABLE: Flag = bare("--table");
pub const FROM: Flag = valued("--from", "STATE");
pub const TO: Flag = valued("--to", "STATE");
pub const ON: Flag = valued("--on", "0|1");
pub const LANG: Flag = valued("--lang", "en|zh");
pub const HELP: Flag = Flag { short: Some("-h"), ..bare("--help") };
pub const VERSION: Flag = Flag { short: Some("-V"), ..bare("--version") };
/// Stands for files or numbers in `CONFLICTS`.
pub const OPERANDS: Flag = bare("");

/// Each option, and what may not be given with it.
pub const CONFLICTS: &[(Flag, &[Flag])] = &[
    (HTML, &[MOVES]),
    (SUBMIT, &[MOVES, HTML, OPERANDS]),
    (JUDGE, &[MOVES, HTML, COUNTED, TABLE, FROM, TO, ON]),
    (CHECK, &[MOVES, HTML, SUBMIT, OPERANDS, COUNTED, TABLE, FROM, TO, ON]),
    (TABLE, &[MOVES, HTML, SUBMIT]),
    (ON, &[SUBMIT]),
    (FROM, &[TABLE, COUNTED, SUBMIT, OPERANDS]),
    (TO, &[TABLE, COUNTED, SUBMIT, OPERANDS]),
];

/// The binary's options, in the order of its help.
pub fn offered(about: &About) -> Vec<Flag> {
    let is_offered = |flag: &Flag| match *flag {
        COUNTED => about.offers_counted,
        TABLE => about.table.is_some(),
        FROM | TO | ON => about.between.is_some(),
        _ => true,
    };
    let all = [JUDGE, CHECK, SUBMIT, MOVES, HTML, COUNTED, TABLE, FROM, TO, ON];
    all.into_iter().filter(is_offered).chain([LANG, HELP, VERSION]).collect()
}
