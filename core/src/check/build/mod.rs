//! A source -> its site's dialect -> a program, or the compiler's errors.

pub mod dialect;
pub mod findings;
pub mod language;
pub mod source;
pub mod workshop;

use super::run::program::{Program, Refusal};
use crate::problem::site::Site;
use language::Language;
use source::Source;
use std::{ffi::OsString, path::Path};
use workshop::{Build, Workshop};

/// What is being checked. A program that is given as it is has no workshop, and a silent build.
#[derive(Default)]
pub struct Candidate {
    pub build: Build,
    pub language: Option<Language>,
    pub workshop: Option<Workshop>,
}

impl Candidate {
    pub fn prepare(command: &[OsString], site: Site) -> Result<Self, Refusal> {
        let (path, arguments) = command.split_first().ok_or(Refusal::NoProgram)?;
        let Some(source) = Source::named_by(Path::new(path), arguments)? else {
            let mut build = Build::default();
            (build.program.path, build.program.arguments) = (path.into(), arguments.to_vec());
            build.program.environment.extend(site.announces);
            return Ok(Candidate {
                build,
                language: Language::of_command(command),
                workshop: None,
            });
        };
        let (language, workshop) = (Some(source.language), Workshop::open(source, site)?);
        Ok(Candidate { build: workshop.build_as_site()?, language, workshop: Some(workshop) })
    }

    pub fn source(&self) -> Option<&Source> {
        self.workshop.as_ref().map(|workshop| &workshop.source)
    }

    /// The file name under which the tools know the source.
    pub fn copy(&self) -> &'static str {
        self.language.map_or("", Language::copy)
    }

    /// Why it did not build.
    pub fn errors(&self) -> Vec<String> {
        findings::errors(&self.build.messages, self.copy())
    }

    /// A tool's line about the copy, put in terms of the user's file.
    pub fn as_users(&self, line: &str) -> String {
        let Some(Source { name, .. }) = self.source() else { return line.to_string() };
        let line = line.replace(dialect::DISGUISE, "");
        let Some((before, after)) = line.split_once(self.copy()) else { return line };
        // Python gives the whole path, in quotes.
        let before = before.rfind('"').map_or(before, |quote| &before[..=quote]);
        [before, name, after].concat()
    }

    /// Another build of a source.
    pub fn variant(
        &self,
        make: fn(&Workshop, &Build) -> Result<Option<Program>, Refusal>,
    ) -> Result<Option<Program>, Refusal> {
        self.workshop.as_ref().map_or(Ok(None), |workshop| make(workshop, &self.build))
    }
}
