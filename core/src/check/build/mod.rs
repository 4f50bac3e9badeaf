//! A source -> its site's dialect -> a program, or the compiler's errors.

pub mod dialect;
pub mod findings;
mod imitate;
pub mod language;
mod linker;
pub mod source;
pub mod stray;
pub mod workshop;

use super::run::process::Ending;
use super::run::program::Program;
use super::run::refusal::Refusal;
use crate::problem::site::Site;
use language::Language;
use source::Source;
use std::ffi::OsString;
use stray::Stray;
use workshop::{Build, Recipe, Workshop};

/// What is being checked. A program that is given as it is has no workshop, and a silent build.
#[derive(Default)]
pub struct Candidate {
    pub build: Build,
    pub language: Option<Language>,
    pub workshop: Option<Workshop>,
    pub stray: Option<Stray>,
}

impl Candidate {
    pub fn prepare(command: &[OsString], site: Site) -> Result<Self, Refusal> {
        let (path, arguments) = command.split_first().ok_or(Refusal::NoProgram)?;
        let Some(language) = Source::language(path.as_ref()) else {
            let program = Program {
                path: path.into(),
                arguments: arguments.to_vec(),
                environment: Vec::from_iter(site.announces),
                ..Program::default()
            };
            let build = Build { program, ..Build::default() };
            return Ok(Candidate {
                build,
                language: Language::of_command(command),
                ..Candidate::default()
            });
        };
        let workshop = Workshop::open(Source::read(path.as_ref(), language)?, site)?;
        let mut build = imitate::as_on_site(&workshop)?;
        build.too_new = imitate::too_new(&workshop, &build)?;
        let stray = find_stray(&workshop, &build)?;
        Ok(Candidate { build, language: Some(language), workshop: Some(workshop), stray })
    }

    pub fn source(&self) -> Option<&Source> {
        self.workshop.as_ref().map(|workshop| &workshop.source)
    }

    /// The compiler's warnings of these `kinds`, apart from those that may be false.
    pub fn warnings(&self, kinds: &[&str]) -> Vec<String> {
        let mut kinds = kinds.to_vec();
        if self.may_misread_formats() {
            kinds.retain(|kind| !kind.starts_with("[-Wformat"));
        }
        self.build.warnings(&kinds)
    }

    /// MinGW takes `I64` for a flag and a width, and a rewritten `%ld` no longer fits `lround`.
    fn may_misread_formats(&self) -> bool {
        let Some(workshop) = &self.workshop else { return false };
        let (text, copy) = (&workshop.source.text, workshop.copy(&self.build.recipe));
        dialect::strings(text).any(|string| string.contains("I64"))
            || dialect::strings(text).ne(dialect::strings(&copy))
            || findings::knows_no_ll(&self.build.messages)
    }

    /// A tool's line about the copy, put in terms of the user's file.
    pub fn as_users(&self, line: &str) -> String {
        let Some(Source { name, text, .. }) = self.source() else { return line.to_string() };
        // A compiler on Windows knows none of Linux's names, so there they are the source's own.
        let may_mislead = self.build.recipe.dialect.is_windows && !cfg!(windows);
        let mut line =
            if may_mislead { findings::without_false_advice(line) } else { line }.to_string();
        // GCC, Rust and Java each spell a character beyond ASCII by its number.
        for (c, code) in text.chars().filter(|c| !c.is_ascii()).map(|c| (c, u32::from(c))) {
            for spelt in format!(r"\U{code:08x} \u{{{code:x}}} \u{code:04x}").split(' ') {
                line = line.replace(spelt, &c.to_string());
            }
        }
        let Some((before, after)) = line.split_once(self.build.copy) else { return line };
        // Python gives the whole path, in quotes.
        let before = before.rfind('"').map_or(before, |quote| &before[..=quote]);
        [before, name, after].concat()
    }

    /// The program with the site's difference lifted, if that changes it and it builds.
    pub fn lenient(&self) -> Result<Option<Program>, Refusal> {
        let mut recipe = self.build.recipe.clone();
        recipe.dialect.long_bits = 64;
        recipe.dialect.has_i64 = true;
        self.rebuilt(recipe)
    }

    pub fn builds_with_own_library(&self) -> Result<bool, Refusal> {
        let Some(workshop) = &self.workshop else { return Ok(false) };
        Ok(imitate::with_own_library(workshop, &self.build)?.is_some_and(|own| own.is_built()))
    }

    /// Nothing where the language or the compiler has no sanitizer.
    pub fn sanitized(&self) -> Result<Option<Program>, Refusal> {
        self.rebuilt(Recipe { is_sanitized: true, ..self.build.recipe.clone() })
    }

    fn rebuilt(&self, recipe: Recipe) -> Result<Option<Program>, Refusal> {
        let Some(workshop) = &self.workshop else { return Ok(None) };
        let differs =
            recipe.is_sanitized || workshop.copy(&recipe) != workshop.copy(&self.build.recipe);
        if !differs || !workshop.source.language.is_c_or_cpp() {
            return Ok(None);
        }
        let build = workshop.build(recipe)?;
        Ok(build.is_built().then_some(build.program))
    }
}

/// The one that a failed `build` stumbles over before anything else.
fn find_stray(workshop: &Workshop, build: &Build) -> Result<Option<Stray>, Refusal> {
    let Ending::Error(_) = build.ending else { return Ok(None) };
    let (source, errors) = (&workshop.source, findings::errors(&build.messages, build.copy));
    let at =
        |error: &String| stray::on_line(source, findings::line_of(error, build.copy)?, &errors);
    let at_first_error =
        errors.first().and_then(at).filter(|&found| !stray::may_be_skipped(found, &errors[0]));
    if at_first_error.is_some() || !source.language.is_c_or_cpp() {
        return Ok(at_first_error);
    }
    let Some(text) = stray::with_tripwires(&source.text) else { return Ok(None) };
    let wired = workshop.build(Recipe { other_text: Some(text), ..build.recipe.clone() })?;
    Ok(wired.errors().first().filter(|error| stray::is_tripped(error)).and_then(at))
}
