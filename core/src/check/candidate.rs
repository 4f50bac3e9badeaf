//! What is being checked: a program as it was given, or a source and its build.

use super::attempt::Ending;
use super::build::{Build, Workshop};
use super::cause::{Cause, misnamed_class};
use super::dialect::{Dialect, tokens};
use super::findings;
use super::language::Language;
use super::program::Program;
use super::refusal;
use super::report::{Note, Remark, line};
use super::source::Source;
use crate::problem::site::Site;
use crate::words::Words;
use std::ffi::OsString;
use std::path::Path;

/// What MinGW has beyond the standards, and Linux and macOS do not.
const WINDOWS_ONLY: [&str; 8] =
    ["windows.h", "conio.h", "io.h", "scanf_s", "printf_s", "itoa", "_i64toa", "strrev"];
const FILE_CALLS: [&str; 4] = ["freopen", "fopen", "ifstream", "ofstream"];
/// A larger program is not searched for those calls.
const MOST_SEARCHED_BYTES: u64 = 16 << 20;

pub enum Candidate {
    Given(Program),
    Built(Workshop, Build),
}

impl Candidate {
    pub fn prepare(command: &[OsString], site: Site) -> Result<Self, Words> {
        let (path, arguments) = command.split_first().ok_or_else(refusal::no_program)?;
        let Some(source) = Source::named_by(Path::new(path), arguments)? else {
            let (path, arguments) = (path.into(), arguments.to_vec());
            return Ok(Candidate::Given(Program { path, arguments, folder: None, tool: None }));
        };
        let workshop = Workshop::open(source)?;
        let build = workshop.build_as_on(if site.runs_windows {
            Dialect::WINDOWS
        } else {
            Dialect::LINUX
        })?;
        Ok(Candidate::Built(workshop, build))
    }

    pub fn program(&self) -> &Program {
        match self {
            Candidate::Given(program) | Candidate::Built(_, Build { program, .. }) => program,
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Candidate::Given(Program { path, arguments, .. }) => {
                Language::of_command(&[&[path.into()], &arguments[..]].concat())
            }
            Candidate::Built(workshop, _) => Some(workshop.source.language),
        }
    }

    /// Why a source did not build.
    pub fn errors(&self, site: Site) -> Option<Vec<Remark>> {
        let Candidate::Built(Workshop { source, .. }, build) = self else { return None };
        let errors = match build.ending {
            Ending::Success => return None,
            Ending::OutOfTime => return Some(vec![Remark::BuildOutOfTime]),
            _ => findings::errors(&build.messages, source.language.copy()),
        };
        let is_named = |name: &&str| {
            let is_apart = |c: char| !c.is_alphanumeric() && !"_.".contains(c);
            errors.iter().any(|error| error.split(is_apart).any(|word| word == *name))
        };
        let is_abroad = site.runs_windows && !cfg!(windows) && source.language.is_c_or_cpp();
        let lacking = WINDOWS_ONLY.into_iter().find(is_named).filter(|_| is_abroad);
        let note = lacking.map(|name| Remark::Note(Note::WindowsOnly(name)));
        Some(self.as_remarks(&errors).chain(note).collect())
    }

    /// The compiler's warnings that bear on a result, and last what the sanitizer `said`.
    pub fn findings(&self, said: &str) -> Vec<Remark> {
        let Candidate::Built(Workshop { source, .. }, build) = self else { return vec![] };
        let finding = findings::sanitizer(said, source.language.copy());
        let mut all = findings::warnings(&build.messages, source.language.copy());
        all.truncate(findings::MOST - usize::from(finding.is_some()));
        all.extend(finding);
        self.as_remarks(&all).collect()
    }

    /// A line that a tool printed, under the user's own file name.
    pub fn quote(&self, text: &str) -> Words {
        match self {
            Candidate::Given(_) => line(text),
            Candidate::Built(workshop, _) => line(&workshop.as_users(text)),
        }
    }

    /// Whether a Java source fails for its class's name, given what the program `said`.
    pub fn misnamed_class(&self, said: &str) -> Option<Cause> {
        let Candidate::Built(Workshop { source, .. }, build) = self else { return None };
        misnamed_class(&source.text, &(build.messages.clone() + said))
            .filter(|_| source.language == Language::Java)
    }

    /// One that opens a file. It is in the program, so `#ifndef ONLINE_JUDGE` did not leave it out.
    pub fn file_call(&self) -> Option<&'static str> {
        // Libraries bring the other calls along, so only a source can vouch for those.
        let own = match self {
            Candidate::Given(_) => vec!["freopen"],
            Candidate::Built(workshop, _) => tokens(&workshop.source.text),
        };
        let calls = Vec::from_iter(FILE_CALLS.into_iter().filter(|call| own.contains(call)));
        let path = &self.program().path;
        let is_small = path.metadata().is_ok_and(|found| found.len() <= MOST_SEARCHED_BYTES);
        if calls.is_empty() || !is_small || !self.language().is_none_or(Language::is_c_or_cpp) {
            return None;
        }
        let bytes = std::fs::read(path).ok()?;
        calls.into_iter().find(|call| bytes.windows(call.len()).any(|part| part == call.as_bytes()))
    }

    /// Another build of a source. A program that was given has none.
    pub fn variant(
        &self,
        make: fn(&Workshop, &Build) -> Result<Option<Program>, Words>,
    ) -> Result<Option<Program>, Words> {
        match self {
            Candidate::Given(_) => Ok(None),
            Candidate::Built(workshop, build) => make(workshop, build),
        }
    }

    pub fn keeps_own_long(&self) -> bool {
        matches!(self, Candidate::Built(_, Build { keeps_own_long: true, .. }))
    }

    fn as_remarks(&self, lines: &[String]) -> impl Iterator<Item = Remark> {
        lines.iter().take(findings::MOST).map(|text| Remark::Compiler(self.quote(text)))
    }
}
