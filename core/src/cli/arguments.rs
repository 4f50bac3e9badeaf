//! Splits the arguments into options and operands.

use super::advice::{PLAIN_DIGITS, looks_like_numbers};
use super::options::{CHECK, CONFLICTS, Flag, OPERANDS};
use crate::reader::fault::quote;
use std::ffi::OsString;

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
        let is_named = |flag: &&Flag| flag.name == name || flag.short == Some(name);
        let Some(&flag) = offered.iter().find(is_named) else {
            let advice = if looks_like_numbers(text) { PLAIN_DIGITS } else { "" };
            return Err(format!("unknown option {}{advice}", quote(text)));
        };
        let value = match (flag.value, attached) {
            (None, None) => String::new(),
            (None, Some(_)) => return Err(format!("{name} takes no value")),
            _ if flag == CHECK => {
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

    pub fn refuse_conflicts(&self) -> Result<(), String> {
        for &(Flag { name, .. }, others) in CONFLICTS.iter().filter(|row| self.has(row.0)) {
            match others.iter().find(|&&other| self.has(other)) {
                Some(&OPERANDS) => {
                    return Err(format!("{name} reads no input, so it takes no files or numbers"));
                }
                Some(Flag { name: other, .. }) => {
                    return Err(format!("{other} and {name} exclude each other"));
                }
                None => {}
            }
        }
        Ok(())
    }

    pub fn value(&self, flag: Flag) -> Option<&str> {
        self.options.iter().find(|option| option.0 == flag).map(|option| option.1.as_str())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some() || (flag == OPERANDS && !self.operands.is_empty())
    }
}
