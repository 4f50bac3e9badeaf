//! The command line: works out what is asked, and does it.

mod help;
mod options;
mod source;

use crate::judge::cases::Format;
use crate::judge::fault::Fault;
use crate::judge::{self, LIMIT};
use crate::problem::Problem;
use options::Arguments;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

const WRONG_USE: u8 = 2;

/// The whole of a binary's `main`.
pub fn run(problem: &Problem) -> ExitCode {
    let name = problem.name;
    let arguments: Vec<OsString> = std::env::args_os().skip(1).collect();
    if arguments.is_empty() {
        return judge::main(name, problem.format, problem.answer);
    }
    obey(problem, arguments).unwrap_or_else(|wrong_use| {
        let _ = writeln!(io::stderr(), "{name}: {wrong_use} (see {name} --help)");
        ExitCode::from(WRONG_USE)
    })
}

fn obey(problem: &Problem, arguments: Vec<OsString>) -> Result<ExitCode, String> {
    let name = problem.name;
    let arguments = Arguments::sort(problem, arguments)?;
    if arguments.has("--help") {
        return Ok(print(name, &help::help(problem)));
    }
    if arguments.has("--version") {
        return Ok(print(name, &format!("{name} {}\n", env!("CARGO_PKG_VERSION"))));
    }
    let counted = problem.format.counted || arguments.has("--counted");
    let format = Format { counted, ..problem.format };
    if let Some(language) = arguments.value("--submit") {
        if !arguments.operands.is_empty() {
            return Err("--submit reads no input, so it takes no files or numbers".to_string());
        }
        return Ok(print(name, &crate::submit::source(problem, format, language)?));
    }
    for source in source::sources(name, &arguments.operands)? {
        let outcome = source.read(format, LIMIT, |cases| judge::answer_all(cases, problem.answer));
        if let Err(fault) = outcome {
            return Ok(source.report(name, fault));
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn print(name: &str, text: &str) -> ExitCode {
    match io::stdout().write_all(text.as_bytes()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => Fault::Write(error).report(name, "", ""),
    }
}
