//! Why a check cannot be made.

use std::{io, path::PathBuf};

/// Why there is no program to run.
#[derive(Debug)]
pub enum Refusal {
    NoProgram,
    NotRead(PathBuf, io::Error),
    TooLarge(PathBuf),
    NotText(PathBuf),
    NoRoom(PathBuf, io::Error),
    MissingTool(Tool),
    NotStarted(PathBuf, io::Error),
}

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub struct Tool {
    pub path: PathBuf,
    /// The environment variable that names another.
    pub variable: &'static str,
}
