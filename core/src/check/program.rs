//! Something to run: the user's own command, a compiler, or what that built.

use super::attempt::Ending;
use super::language::Tool;
use super::process::{self, Limits, Outcome};
use super::refusal;
use crate::words::Words;
use std::env;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;

/// The status of the stand-in for Python that Windows has until Python is installed.
const NOT_INSTALLED: i32 = 9009;

pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// Where it runs, if not in the user's folder.
    pub folder: Option<PathBuf>,
    /// The tool that it is, or that built it.
    pub tool: Option<Tool>,
}

impl Program {
    /// The error says why it cannot be started.
    pub fn run(
        &self,
        environment: Option<(&str, &str)>,
        input: String,
        limits: Limits,
    ) -> Result<Outcome, Words> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(environment);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        // A MinGW that is not on the PATH needs its DLLs, and so does what it builds.
        let home = self.tool.as_ref().and_then(|tool| tool.path.parent());
        if let Some(home) = home.filter(|home| cfg!(windows) && home.is_absolute()) {
            let others = env::var_os("PATH").unwrap_or_default();
            command.env("PATH", [home.as_os_str(), &others].join(";".as_ref()));
        }
        let is_absent = |outcome: &Outcome| match outcome.ending {
            Ending::Failure(status) => status.code() == Some(NOT_INSTALLED),
            _ => false,
        };
        let tool = self.tool.as_ref().filter(|tool| tool.path == self.path);
        match (process::run(command, input, limits), tool) {
            (Ok(outcome), Some(tool)) if is_absent(&outcome) => Err(refusal::missing_tool(tool)),
            (Ok(outcome), _) => Ok(outcome),
            (Err(_), Some(tool)) => Err(refusal::missing_tool(tool)),
            (Err(error), None) => Err(refusal::not_started(&self.path, &error)),
        }
    }
}
