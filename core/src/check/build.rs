//! Builds copies of a source in a temporary folder, as its site would.

use super::attempt::Ending;
use super::dialect::{Dialect, UNKNOWN_I64, rewrite};
use super::findings;
use super::language::{BUILT, Tool};
use super::process::Limits;
use super::program::Program;
use super::refusal;
use super::source::Source;
use crate::words::Words;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

pub const BUILD_TIME: Duration = Duration::from_secs(60);
/// It stops at its first finding. No optimiser may remove the fault first.
const SANITIZER: &[&str] =
    &["-O0", "-w", "-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"];

pub struct Build {
    /// The copy that was built.
    text: String,
    pub ending: Ending,
    /// What the compiler said.
    pub messages: String,
    pub program: Program,
    /// Whether some `long` has this computer's width, and not the site's.
    pub keeps_own_long: bool,
}

/// Removes its folder when dropped.
pub struct Workshop {
    pub source: Source,
    folder: PathBuf,
}

impl Workshop {
    pub fn open(source: Source) -> Result<Self, Words> {
        let name = format!("puzzle-check-{:016x}", RandomState::new().hash_one(0));
        let folder = std::path::absolute(env::temp_dir().join(name)).unwrap_or_default();
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder).map_err(|error| refusal::no_room(&folder, &error))?;
        Ok(Workshop { source, folder })
    }

    pub fn build_as_on(&self, site: Dialect) -> Result<Build, Words> {
        // `long` is a type of its own on the site too, so this build tells whether it compiles.
        let own_long = Dialect { long_bits: Dialect::HERE.long_bits, ..site };
        let plain = self.build("plain", self.copy(own_long, &[]), &[])?;
        let resized = self.copy(site, &[]);
        if plain.ending != Ending::Success || resized == plain.text {
            return Ok(plain);
        }
        let exact = self.build("exact", resized, &[])?;
        if exact.ending == Ending::Success {
            return Ok(exact);
        }
        // Such as two constructors, for `int` and for `long`, that have become the same.
        let clashes = findings::clashing_lines(&exact.messages, self.source.language.copy());
        let partial = self.build("partial", self.copy(site, &clashes), &[])?;
        let best = if partial.ending == Ending::Success { partial } else { plain };
        Ok(Build { keeps_own_long: true, ..best })
    }

    /// The program with the site's difference lifted, if that changes it and it builds.
    pub fn build_leniently(&self, strict: &Build) -> Result<Option<Program>, Words> {
        let text = self.copy(Dialect::LENIENT, &[]);
        if text == strict.text { Ok(None) } else { self.program("lenient", text, &[]) }
    }

    /// Nothing where the language or the compiler has no sanitizer.
    pub fn build_sanitized(&self, usual: &Build) -> Result<Option<Program>, Words> {
        match self.source.language.is_c_or_cpp() {
            true => self.program("sanitized", usual.text.clone(), SANITIZER),
            false => Ok(None),
        }
    }

    /// A tool's line about a copy, put in terms of the user's file.
    pub fn as_users(&self, line: &str) -> String {
        let Source { name, language, .. } = &self.source;
        let line = line.replace(UNKNOWN_I64, "__int64");
        let Some((before, after)) = line.split_once(language.copy()) else { return line };
        // Python gives the whole path, in quotes.
        let before = before.rfind('"').map_or(before, |quote| &before[..=quote]);
        [before, name, after].concat()
    }

    fn copy(&self, dialect: Dialect, kept_lines: &[usize]) -> String {
        match self.source.language.is_c_or_cpp() {
            true => rewrite(&self.source.text, Dialect::HERE, dialect, kept_lines),
            false => self.source.text.clone(),
        }
    }

    fn program(&self, label: &str, text: String, flags: &[&str]) -> Result<Option<Program>, Words> {
        let build = self.build(label, text, flags)?;
        Ok((build.ending == Ending::Success).then_some(build.program))
    }

    fn build(&self, label: &str, text: String, more_flags: &[&str]) -> Result<Build, Words> {
        let (language, folder) = (self.source.language, self.folder.join(label));
        fs::create_dir(&folder)
            .and_then(|()| fs::write(folder.join(language.copy()), &text))
            .map_err(|error| refusal::no_room(&folder, &error))?;
        let call = |tool: Tool, arguments: &[&str]| Program {
            path: tool.path.clone(),
            arguments: arguments.iter().map(Into::into).collect(),
            folder: Some(folder.clone()),
            tool: Some(tool),
        };
        let (mut ending, mut messages, mut program) = (Ending::Success, String::new(), None);
        if let Some((tool, flags)) = language.compiler() {
            let compiler = call(tool, &[&[language.copy()], flags, more_flags].concat());
            let limits = Limits { time: BUILD_TIME, output_bytes: 1 << 20 };
            // In English and with plain quotes, so that its messages can be sorted.
            let outcome = compiler.run(Some(("LC_ALL", "C")), String::new(), limits)?;
            (ending, messages) = (outcome.ending, outcome.stderr);
            program = Some(Program { path: folder.join(BUILT), arguments: vec![], ..compiler });
        }
        let interpreted = language.interpreter().map(|(tool, arguments)| call(tool, arguments));
        let program = interpreted.or(program).expect("a language has one tool or the other");
        Ok(Build { text, ending, messages, program, keeps_own_long: false })
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        // The verdict stands even if a file is still in use.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
