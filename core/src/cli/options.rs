//! The options that exist, and the splitting of arguments into options and operands.

use super::advice::{PLAIN_DIGITS, looks_like_numbers};
use crate::reader::fault::quote;
use std::ffi::OsString;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Moves,
    Html,
    Table,
    From,
    To,
    On,
    Counted,
    Judge,
    Submit,
    Check,
    Help,
    Version,
}

pub struct Spec {
    pub name: &'static str,
    pub short: Option<&'static str>,
    /// What its value is called, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
}

impl Flag {
    pub fn spec(self) -> Spec {
        let bare = |name, help| Spec { name, short: None, value: None, help };
        let valued = |name, value, help| Spec { value: Some(value), ..bare(name, help) };
        match self {
            Flag::Moves => {
                bare("--moves", "print the moves in place of their number; n is at most 128")
            }
            Flag::Html => bare("--html", "print a web page that plays one case"),
            Flag::Table => bare("--table", "print the step report"),
            Flag::From => valued(
                "--from",
                "STATE",
                "start here, such as 101: a digit a ring, with ring 1 last",
            ),
            Flag::To => {
                valued("--to", "STATE", "end here; by default --from is all on and --to all off")
            }
            Flag::On => {
                valued("--on", "0|1", "the digit for on the bar: 0 by default, but judges use 1")
            }
            Flag::Judge => valued("--judge", "ID", "take a judge's form:"),
            Flag::Counted => bare("--counted", "the input starts with T, the number of cases"),
            Flag::Submit => {
                valued("--submit", "rust|c", "print a file to submit; with --judge, a short one")
            }
            Flag::Check => {
                valued("--check", "PROGRAM", "try your own solution; what follows goes to PROGRAM")
            }
            Flag::Help => Spec { short: Some("-h"), ..bare("--help", "print this help") },
            Flag::Version => Spec { short: Some("-V"), ..bare("--version", "print the version") },
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.spec().name)
    }
}

#[derive(Default)]
pub struct Arguments {
    options: Vec<(Flag, String)>,
    pub operands: Vec<OsString>,
    /// All that follows `--check`.
    pub command: Vec<OsString>,
}

impl Arguments {
    pub fn split(
        offered: &[Flag],
        mut rest: impl Iterator<Item = OsString>,
    ) -> Result<Self, String> {
        let mut arguments = Arguments::default();
        while let Some(argument) = rest.next() {
            let text = argument.to_string_lossy();
            if text == "--" {
                arguments.operands.extend(&mut rest);
            } else if text.starts_with('-') && text != "-" {
                arguments.add_option(offered, &text, &mut rest)?;
            } else {
                arguments.operands.push(argument);
            }
        }
        Ok(arguments)
    }

    fn add_option(
        &mut self,
        offered: &[Flag],
        text: &str,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let (name, attached) = match text.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (text, None),
        };
        let is_named = |flag: &&Flag| flag.spec().name == name || flag.spec().short == Some(name);
        let Some(&flag) = offered.iter().find(is_named) else {
            let advice = if looks_like_numbers(text) { PLAIN_DIGITS } else { "" };
            return Err(format!("unknown option {}{advice}", quote(text)));
        };
        let value = match (flag.spec().value, attached) {
            (None, None) => String::new(),
            (None, Some(_)) => return Err(format!("{name} takes no value")),
            _ if flag == Flag::Check => {
                self.command.extend(attached.map(OsString::from).into_iter().chain(rest));
                String::new()
            }
            (Some(_), Some(value)) => value.to_string(),
            (Some(wanted), None) => match rest.next() {
                Some(value) => value.to_string_lossy().into_owned(),
                None => return Err(format!("{name} needs a value: {name} {wanted}")),
            },
        };
        if self.value(flag).is_some_and(|earlier| earlier != value) {
            return Err(format!("{name} is given twice, with different values"));
        }
        self.options.push((flag, value));
        Ok(())
    }

    /// Refuses `flag` together with any of `others`.
    pub fn keep_apart(&self, flag: Flag, others: &[Flag]) -> Result<(), String> {
        match others.iter().find(|&&other| self.has(flag) && self.has(other)) {
            Some(other) => Err(format!("{other} and {flag} exclude each other")),
            None => Ok(()),
        }
    }

    /// Refuses `flag` together with files or numbers.
    pub fn without_input(&self, flag: Flag) -> Result<(), String> {
        match self.has(flag) && !self.operands.is_empty() {
            true => Err(format!("{flag} reads no input, so it takes no files or numbers")),
            false => Ok(()),
        }
    }

    pub fn value(&self, flag: Flag) -> Option<&str> {
        self.options.iter().find(|option| option.0 == flag).map(|option| option.1.as_str())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some()
    }
}
