//! Splits the arguments into options and operands.

use super::advice::{PLAIN_DIGITS, looks_like_numbers};
use super::options::{CHECK, CONFLICTS, Flag, LANG, ON, OPERANDS};
use crate::answer::reader::fault::quote;
use crate::check::build::source::Source;
use crate::words::{Locale, Words, words};
use std::ffi::OsString;

#[derive(Default)]
pub struct Arguments {
    options: Vec<(Flag, String)>,
    pub operands: Vec<OsString>,
    /// The source that follows `--check`, or else all that does.
    pub command: Vec<OsString>,
    /// The first. Splitting goes on, since a later `--lang` decides its language.
    pub fault: Option<Words>,
}

impl Arguments {
    pub fn split(offered: &[Flag], mut rest: impl Iterator<Item = OsString>) -> Self {
        let mut arguments = Arguments::default();
        while let Some(argument) = rest.next() {
            let text = argument.to_string_lossy();
            if text == "--" {
                arguments.operands.extend(&mut rest);
            } else if text.starts_with('-') && text != "-" {
                let fault = arguments.add_option(offered, &text, &mut rest).err();
                arguments.fault = arguments.fault.or(fault);
            } else {
                arguments.operands.push(argument);
            }
        }
        arguments
    }

    fn add_option(
        &mut self,
        offered: &[Flag],
        text: &str,
        rest: &mut impl Iterator<Item = OsString>,
    ) -> Result<(), Words> {
        let (name, attached) = match text.split_once('=') {
            Some((name, value)) => (name, Some(value)),
            None => (text, None),
        };
        let is_named = |flag: &&Flag| flag.name == name || flag.short == Some(name);
        let Some(&flag) = offered.iter().find(is_named) else {
            let advice = if looks_like_numbers(text) { PLAIN_DIGITS } else { "" };
            let text = quote(text);
            return Err(words!("unknown option {text}{advice}", "没有 {text} 这个选项"));
        };
        let value = match (flag.value, attached) {
            (None, None) => String::new(),
            (None, Some(_)) => return Err(words!("{name} takes no value", "{name} 后面不能带值")),
            _ if flag == CHECK => {
                let first = attached.map(OsString::from).or_else(|| rest.next());
                let language = first.as_ref().and_then(|word| Source::language(word.as_ref()));
                let more = if language.is_some() { 0 } else { usize::MAX };
                self.command = first.into_iter().chain(rest.take(more)).collect();
                format!("{:?}", self.command)
            }
            (Some(_), Some(value)) => value.to_string(),
            (Some(wanted), None) => {
                let lack = words!(
                    "{name} needs a value: {name} {wanted}",
                    "{name} 后面要写一个值：{name} {wanted}"
                );
                rest.next().ok_or(lack)?.to_string_lossy().into_owned()
            }
        };
        if self.value(flag).is_some_and(|earlier| earlier != value) {
            return Err(words!(
                "{name} is given twice, with different values",
                "{name} 写了两次，而且值不同"
            ));
        }
        self.options.push((flag, value));
        Ok(())
    }

    pub fn refuse_conflicts(&self) -> Result<(), Words> {
        let is_source = |word: &OsString| Source::language(word.as_ref()).is_some();
        if self.has(CHECK) && self.operands.iter().any(is_source) {
            return Err(words!(
                "--check takes one source at a time, so name only one file",
                "--check 一次只检查一个源文件，请只写一个文件"
            ));
        }
        let mut given = CONFLICTS.iter().filter(|row| self.has(row.0));
        match given.find_map(|row| Some((row.0, *row.1.iter().find(|&&other| self.has(other))?))) {
            Some((Flag { name, .. }, OPERANDS)) => Err(words!(
                "{name} reads no input, so it takes no files or numbers",
                "{name} 不读取输入，所以不能再给文件或数字"
            )),
            Some((Flag { name, .. }, Flag { name: other, .. })) => Err(words!(
                "{other} and {name} exclude each other",
                "{other} 和 {name} 不能同时使用"
            )),
            None => Ok(()),
        }
    }

    pub fn locale(&self) -> Result<Locale, String> {
        match self.value(LANG).unwrap_or("en") {
            name if name.eq_ignore_ascii_case("en") => Ok(Locale::En),
            name if name.eq_ignore_ascii_case("zh") => Ok(Locale::Zh),
            name => Err(format!("--lang takes en or zh, found {}", quote(name))),
        }
    }

    pub fn digit_for_on(&self) -> Result<char, String> {
        match self.value(ON).unwrap_or("0") {
            "0" => Ok('0'),
            "1" => Ok('1'),
            other => Err(format!("--on takes 0 or 1, found {}", quote(other))),
        }
    }

    /// Only those of `--check` are translated. With no program started, a late `--lang` counts too.
    pub fn locale_of_errors(&self) -> Locale {
        let late = Arguments::split(&[LANG], self.command.iter().cloned());
        let asked = if self.has(LANG) { self } else { &late };
        asked.locale().ok().filter(|_| self.has(CHECK)).unwrap_or(Locale::En)
    }

    /// Whether `flag` stands only after `--check`, where it goes to the program.
    pub fn has_too_late(&self, flag: Flag) -> bool {
        let is_flag = |word: &OsString| word.to_string_lossy().split('=').next() == Some(flag.name);
        !self.has(flag) && self.command.iter().any(is_flag)
    }

    pub fn value(&self, flag: Flag) -> Option<&str> {
        self.options.iter().find(|option| option.0 == flag).map(|option| option.1.as_str())
    }

    pub fn has(&self, flag: Flag) -> bool {
        self.value(flag).is_some() || (flag == OPERANDS && !self.operands.is_empty())
    }
}
