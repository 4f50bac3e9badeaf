//! Where cases come from: standard input, files, or the arguments themselves.

use crate::judge::cases::{Cases, Format};
use crate::judge::fault::Fault;
use crate::judge::number::is_digit;
use crate::judge::with_cases;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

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
    /// Gives `work` this source's cases, with standard output behind them.
    pub fn read(
        &self,
        format: Format,
        limit: u32,
        work: impl FnOnce(&mut Cases) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let output = &mut io::stdout().lock();
        match self {
            Source::Stdin => with_cases(&mut io::stdin().lock(), output, format, limit, work),
            Source::File(path) => {
                let mut file = File::open(path).map_err(Fault::Read)?;
                with_cases(&mut file, output, format, limit, work)
            }
            Source::Numbers(lines) => {
                let format = Format { counted: false, ..format };
                with_cases(&mut lines.as_bytes(), output, format, limit, work)
            }
        }
    }

    pub fn report(&self, name: &str, fault: Fault) -> ExitCode {
        match self {
            Source::Stdin => fault.report(name, "", "line"),
            Source::File(path) => fault.report(name, &format!("{}: ", printable(path)), "line"),
            Source::Numbers(_) => fault.report(name, "", "argument"),
        }
    }
}

/// The whole path on one line. Backslashes stay single, as Windows users type them.
fn printable(path: &Path) -> String {
    let escape = |c: char| match c {
        _ if c.is_control() => c.escape_debug().to_string(),
        _ => c.to_string(),
    };
    path.to_string_lossy().chars().map(escape).collect()
}
