//! The options that exist, and the sorting of arguments into options and operands.

use crate::judge::fault::quote;
use crate::problem::Problem;
use std::ffi::OsString;

pub struct Spec {
    pub name: &'static str,
    pub short: Option<&'static str>,
    /// What its value is called, if it takes one.
    pub value: Option<&'static str>,
    pub help: &'static str,
    offered: fn(&Problem) -> bool,
}

impl Spec {
    const fn new(name: &'static str, help: &'static str) -> Self {
        Spec { name, short: None, value: None, help, offered: |_| true }
    }
}

static SPECS: &[Spec] = &[
    Spec::new("--moves", "print the moves in place of their number; n is at most 128"),
    Spec::new("--html", "print a web page that plays one case"),
    Spec {
        offered: |problem| problem.table().is_some(),
        ..Spec::new("--table", "print the step report")
    },
    Spec {
        value: Some("STATE"),
        offered: |problem| problem.between().is_some(),
        ..Spec::new("--from", "start here, such as 101: 0 is on, 1 is off, ring 1 is last")
    },
    Spec {
        value: Some("STATE"),
        offered: |problem| problem.between().is_some(),
        ..Spec::new("--to", "end here; by default --from is all on and --to all off")
    },
    Spec {
        offered: Problem::offers_counted,
        ..Spec::new("--counted", "the input starts with T, the number of cases")
    },
    Spec { value: Some("rust|c"), ..Spec::new("--submit", "print one source file for a judge") },
    Spec { short: Some("-h"), ..Spec::new("--help", "print this help") },
    Spec { short: Some("-V"), ..Spec::new("--version", "print the version") },
];

/// Of each group, only one may be given.
const EXCLUSIVE: &[&[&str]] = &[
    &["--moves", "--html", "--table", "--submit"],
    &["--from", "--table", "--submit"],
    &["--to", "--table", "--submit"],
    &["--from", "--counted"],
    &["--to", "--counted"],
];
const READ_NO_INPUT: &[&str] = &["--submit", "--from", "--to"];

pub fn offered_by(problem: &Problem) -> impl Iterator<Item = &'static Spec> {
    SPECS.iter().filter(|spec| (spec.offered)(problem))
}

#[derive(Default)]
pub struct Arguments {
    options: Vec<(&'static str, String)>,
    pub operands: Vec<OsString>,
}

impl Arguments {
    pub fn sort(problem: &Problem, arguments: Vec<OsString>) -> Result<Self, String> {
        let mut sorted = Arguments::default();
        let mut rest = arguments.into_iter();
        while let Some(argument) = rest.next() {
            let text = argument.to_string_lossy();
            if text == "--" {
                sorted.operands.extend(&mut rest);
            } else if text.starts_with('-') && text != "-" {
                sorted.add_option(problem, &text, &mut rest)?;
            } else {
                sorted.operands.push(argument);
            }
        }
        Ok(sorted)
    }

    fn add_option(
        &mut self,
        problem: &Problem,
        text: &str,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), String> {
        let (name, attached) = match text.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (text, None),
        };
        let spec = offered_by(problem)
            .find(|spec| spec.name == name || spec.short == Some(name))
            .ok_or_else(|| format!("unknown option {}", quote(text)))?;
        let value = match (spec.value, attached) {
            (None, None) => String::new(),
            (None, Some(_)) => return Err(format!("{name} takes no value")),
            (Some(_), Some(value)) => value.to_string(),
            (Some(wanted), None) => match rest.next() {
                Some(value) => value.to_string_lossy().into_owned(),
                None => return Err(format!("{name} needs a value: {name} {wanted}")),
            },
        };
        if self.value(spec.name).is_some_and(|earlier| earlier != value) {
            return Err(format!("{name} is given twice, with different values"));
        }
        self.options.push((spec.name, value));
        Ok(())
    }

    pub fn check_combination(&self) -> Result<(), String> {
        for group in EXCLUSIVE {
            let mut given = group.iter().filter(|name| self.has(name));
            if let (Some(one), Some(other)) = (given.next(), given.next()) {
                return Err(format!("{one} and {other} exclude each other"));
            }
        }
        match READ_NO_INPUT.iter().find(|name| self.has(name) && !self.operands.is_empty()) {
            Some(name) => Err(format!("{name} reads no input, so it takes no files or numbers")),
            None => Ok(()),
        }
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        let option = self.options.iter().find(|option| option.0 == name);
        option.map(|option| option.1.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }
}
