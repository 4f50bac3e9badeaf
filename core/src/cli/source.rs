//! Where cases come from: standard input, files, or the arguments themselves.

use super::stop::Stop;
use crate::output::Output;
use crate::plain::cases::{Cases, Format};
use crate::plain::characters::is_digit;
use crate::plain::drive::drive;
use crate::plain::fault::Fault;
use crate::printable::printable;
use std::cell::RefCell;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub enum Source {
    Stdin,
    File(PathBuf),
    /// One argument per line, so that a line number is an argument number.
    Numbers(String),
}

/// The sources that the operands name. There is at least one.
pub fn sources(name: &str, operands: &[OsString]) -> Result<Vec<Source>, String> {
    let numbers: Vec<&str> = operands
        .iter()
        .filter_map(|operand| operand.to_str())
        .filter(|text| !text.is_empty() && text.chars().all(is_digit))
        .collect();
    let is_file = |text: &str| Path::new(text).metadata().is_ok_and(|found| !found.is_dir());
    if let Some(both) = numbers.iter().find(|text| is_file(text)) {
        return Err(format!(
            "{both} is both a number and a file here: write ./{both} for the file, \
             or pipe the input in, as in echo {both} | {name}"
        ));
    }
    let file = |path: &OsString| match path.to_str() {
        Some("-") => Source::Stdin,
        _ => Source::File(path.into()),
    };
    match (operands.len(), numbers.len()) {
        (0, _) => Ok(vec![Source::Stdin]),
        (_, 0) => Ok(operands.iter().map(file).collect()),
        (all, some) if some < all => Err("give either files or numbers, not both".to_string()),
        _ => Ok(vec![Source::Numbers(numbers.join("\n"))]),
    }
}

impl Source {
    /// Lends `work` this source's cases, and standard output.
    pub fn read(
        &self,
        mut format: Format,
        limits: RangeInclusive<u32>,
        work: impl FnOnce(&mut Cases, &RefCell<Output>) -> Result<(), Fault>,
    ) -> Result<(), Stop> {
        format.counted &= self.is_framed();
        let stdout = &mut io::stdout().lock();
        let outcome = self.open().and_then(|bytes| {
            drive(bytes, Output::new(stdout), |text, output| {
                work(&mut Cases::open(text, format, limits)?, output)
            })
        });
        outcome.map_err(|fault| self.locate(fault))
    }

    /// Whether `T` or a closing 0 may stand around the cases. Arguments are the bare cases.
    pub fn is_framed(&self) -> bool {
        !matches!(self, Source::Numbers(_))
    }

    fn open(&self) -> Result<Box<dyn Read + '_>, Fault> {
        Ok(match self {
            Source::Stdin => Box::new(io::stdin().lock()),
            Source::File(path) => Box::new(File::open(path).map_err(Fault::Read)?),
            Source::Numbers(lines) => Box::new(lines.as_bytes()),
        })
    }

    fn locate(&self, fault: Fault) -> Stop {
        match (self, &fault) {
            (Source::File(path), Fault::Input(..) | Fault::Read(_)) => {
                Stop::Failed(format!("{}: {fault}", printable(&path.to_string_lossy())))
            }
            (Source::Numbers(_), Fault::Input(place, what)) => {
                Stop::Failed(format!("argument {place}: {what}"))
            }
            _ => fault.into(),
        }
    }
}
