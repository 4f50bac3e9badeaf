//! Where cases come from: standard input, files, or the arguments themselves.

use super::advice::for_missing_file;
use super::stop::Stop;
use crate::answer::case::Format;
use crate::answer::output::Output;
use crate::answer::reader::cases::Cases;
use crate::answer::reader::drive::drive;
use crate::answer::reader::fault::Fault;
use crate::check::build::language::Language;
use crate::printable::printable;
use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub enum Input {
    Stdin,
    File(PathBuf),
    /// One argument per line, so that a line number is an argument number.
    Numbers(String),
}

impl Input {
    /// Lends `work` this input's cases, and standard output.
    pub fn read(
        &self,
        mut format: Format,
        limits: RangeInclusive<u32>,
        work: impl FnOnce(&mut Cases, &RefCell<Output>) -> Result<(), Fault>,
    ) -> Result<(), Stop> {
        format.counted &= self.is_framed();
        let stdout = &mut io::stdout().lock();
        let outcome =
            self.open().and_then(|bytes| drive(bytes, format, limits, Output::new(stdout), work));
        outcome.map_err(|fault| self.locate(fault))
    }

    /// Whether `T` or a closing 0 may stand around the cases. Arguments are the bare cases.
    pub fn is_framed(&self) -> bool {
        !matches!(self, Input::Numbers(_))
    }

    fn open(&self) -> Result<Box<dyn Read + '_>, Fault> {
        Ok(match self {
            Input::Stdin => Box::new(io::stdin().lock()),
            Input::File(path) => Box::new(File::open(path).map_err(Fault::Read)?),
            Input::Numbers(lines) => Box::new(lines.as_bytes()),
        })
    }

    fn locate(&self, fault: Fault) -> Stop {
        match (self, &fault) {
            (Input::File(path), Fault::Input(..) | Fault::Read(_)) => {
                let what = match fault {
                    Fault::Input(line, _) if Language::of_file(path).is_some() => {
                        format!(
                            "line {line}: expected cases; a source needs --check before its name"
                        )
                    }
                    _ => format!("{fault}{}", for_missing_file(path).unwrap_or_default()),
                };
                Stop::Failed(format!("{}: {what}", printable(&path.to_string_lossy())))
            }
            (Input::Numbers(_), Fault::Input(place, what)) => {
                Stop::Failed(format!("argument {place}: {what}"))
            }
            _ => fault.into(),
        }
    }
}
