//! The ways in which a command ends early, and their exit statuses.

use crate::reader::fault::{Fault, complain};
use std::process::ExitCode;

const WRONG_USE: u8 = 2;

pub enum Stop {
    WrongUse(String),
    Failed(String),
    ClosedPipe,
    /// `--check` has printed a verdict other than Accepted.
    Rejected,
}

impl From<String> for Stop {
    fn from(what: String) -> Self {
        Stop::WrongUse(what)
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        if fault.is_closed_pipe() { Stop::ClosedPipe } else { Stop::Failed(fault.to_string()) }
    }
}

impl Stop {
    pub fn report(self, name: &str) -> ExitCode {
        match self {
            Stop::WrongUse(what) => {
                complain(name, &format!("{what} (see {name} --help)"));
                ExitCode::from(WRONG_USE)
            }
            Stop::Failed(what) => {
                complain(name, &what);
                ExitCode::FAILURE
            }
            Stop::ClosedPipe => ExitCode::SUCCESS,
            Stop::Rejected => ExitCode::FAILURE,
        }
    }
}
