//! Something to run: the user's own command, a compiler, or what that built.

use super::process::{self, Ending, Limits, Outcome};
use super::refusal::{Refusal, Tool};
use super::temporary::input_file;
use std::{env, ffi::OsString, path::PathBuf, process::Command};

/// The status of the stand-in for Python that Windows has until Python is installed.
const NOT_INSTALLED: i32 = 9009;

/// Tests make up programs that need no process.
pub trait Runnable {
    fn run(&self, input: String, limits: Limits) -> Result<Outcome, Refusal>;
}

#[derive(Default)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, &'static str)>,
    /// Where it runs, if not in the user's folder.
    pub folder: Option<PathBuf>,
    /// The tool that it is, or that built it.
    pub tool: Option<Tool>,
}

impl Runnable for Program {
    fn run(&self, input: String, limits: Limits) -> Result<Outcome, Refusal> {
        let mut command = Command::new(&self.path);
        command.args(&self.arguments).envs(self.environment.clone());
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
            Ending::Error(status) => status.code() == Some(NOT_INSTALLED),
            _ => false,
        };
        let outcome = process::run(command, input_file(&input)?, limits);
        let is_missing = outcome.as_ref().map_or(true, is_absent);
        match self.tool.clone().filter(|tool| is_missing && tool.path == self.path) {
            Some(tool) => Err(Refusal::MissingTool(tool)),
            None => outcome.map_err(|error| Refusal::NotStarted(self.path.clone(), error)),
        }
    }
}
