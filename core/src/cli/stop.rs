//! The ways in which a command ends early, and their exit statuses.

use crate::answer::reader::fault::Fault;
use crate::words::{Locale, Words, words};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

const WRONG_USE: u8 = 2;

pub enum Stop {
    WrongUse(Words),
    Failed(String),
    /// The output's reader went away, as `head` does. That is no failure.
    ClosedPipe,
    /// `--check` has printed a verdict other than Accepted.
    Rejected,
}

impl<What: Into<Words>> From<What> for Stop {
    fn from(what: What) -> Self {
        Stop::WrongUse(what.into())
    }
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Write(error) if error.kind() == ErrorKind::BrokenPipe => Stop::ClosedPipe,
            _ => Stop::Failed(fault.to_string()),
        }
    }
}

impl Stop {
    pub fn report(self, name: &str, locale: Locale) -> ExitCode {
        match self {
            Stop::WrongUse(what) => {
                let see = words!(" (see {name} --help)", "（参见 {name} --lang zh --help）");
                complain(name, &what.and(see).said_in(locale));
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

fn complain(name: &str, message: &str) {
    // If standard error fails too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{name}: {message}");
}
