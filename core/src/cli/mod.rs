//! The command line: works out what is asked, and does it.

mod help;
mod options;
mod source;
mod task;

use crate::judge::cases::Format;
use crate::judge::fault::Fault;
use crate::page::page;
use crate::problem::Problem;
use crate::{judge, submit};
use options::Arguments;
use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;
use task::{Task, list_alone};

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
    arguments.check_combination()?;
    let counted = problem.format.counted || arguments.has("--counted");
    let format = Format { counted, ..problem.format };
    if let Some(language) = arguments.value("--submit") {
        return Ok(print(name, &submit::source(problem, format, language)?));
    }
    let task = match problem.table() {
        Some(write) if arguments.has("--table") => Task::Table(write),
        _ if arguments.has("--moves") => Task::Moves,
        _ if arguments.has("--html") => Task::Page,
        _ => Task::Answers,
    };
    let (from, to) = (arguments.value("--from"), arguments.value("--to"));
    if let Some(between) = problem.between().filter(|_| from.or(to).is_some()) {
        let (count, solution) = between(from, to)?;
        return Ok(match task {
            Task::Moves => exit_code(name, list_alone(solution)),
            Task::Page => print(name, &page(problem, &solution.scene()?)),
            _ => print(name, &format!("{count}\n")),
        });
    }
    let sources = source::sources(name, &arguments.operands)?;
    Ok(match task.run(problem, format, &sources) {
        Ok(()) => ExitCode::SUCCESS,
        Err((source, fault)) => source.report(name, fault),
    })
}

fn print(name: &str, text: &str) -> ExitCode {
    exit_code(name, io::stdout().write_all(text.as_bytes()))
}

fn exit_code(name: &str, written: io::Result<()>) -> ExitCode {
    written.map_or_else(|error| Fault::Write(error).report(name, "", ""), |()| ExitCode::SUCCESS)
}
