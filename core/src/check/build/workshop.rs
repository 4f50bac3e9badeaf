//! Builds copies of a source in a temporary folder, as its site would.

use super::dialect::{Dialect, rewrite};
use super::{findings, language::BUILT, source::Source};
use crate::check::run::process::{Ending, Limits};
use crate::check::run::program::{Program, Refusal, Runnable, Tool};
use crate::problem::site::Site;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fs};

pub const BUILD_TIME: Duration = Duration::from_secs(60);
/// It stops at its first finding. No optimiser may remove the fault first.
const SANITIZER: &[&str] =
    &["-O0", "-w", "-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"];

#[derive(Default)]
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
    site: Site,
    folder: PathBuf,
}

impl Workshop {
    pub fn open(source: Source, site: Site) -> Result<Self, Refusal> {
        let name = format!("puzzle-check-{:016x}", RandomState::new().hash_one(0));
        let folder = std::path::absolute(env::temp_dir().join(name)).unwrap_or_default();
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder).map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        Ok(Workshop { source, site, folder })
    }

    pub fn build_as_site(&self) -> Result<Build, Refusal> {
        let site = if self.site.runs_windows { Dialect::WINDOWS } else { Dialect::LINUX };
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
    pub fn build_leniently(&self, strict: &Build) -> Result<Option<Program>, Refusal> {
        let text = self.copy(Dialect::LENIENT, &[]);
        if text == strict.text { Ok(None) } else { self.program("lenient", text, &[]) }
    }

    /// Nothing where the language or the compiler has no sanitizer.
    pub fn build_sanitized(&self, usual: &Build) -> Result<Option<Program>, Refusal> {
        match self.source.language.is_c_or_cpp() {
            true => self.program("sanitized", usual.text.clone(), SANITIZER),
            false => Ok(None),
        }
    }

    fn copy(&self, dialect: Dialect, kept_lines: &[usize]) -> String {
        match self.source.language.is_c_or_cpp() {
            true => rewrite(&self.source.text, Dialect::HERE, dialect, kept_lines),
            false => self.source.text.clone(),
        }
    }

    fn program(
        &self,
        label: &str,
        text: String,
        flags: &[&str],
    ) -> Result<Option<Program>, Refusal> {
        let build = self.build(label, text, flags)?;
        Ok((build.ending == Ending::Success).then_some(build.program))
    }

    fn build(&self, label: &str, text: String, more_flags: &[&str]) -> Result<Build, Refusal> {
        let (language, folder) = (self.source.language, self.folder.join(label));
        fs::create_dir(&folder)
            .and_then(|()| fs::write(folder.join(language.copy()), &text))
            .map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        let call = |tool: Tool, arguments: &[&str]| Program {
            path: tool.path.clone(),
            arguments: arguments.iter().map(Into::into).collect(),
            environment: self.site.environment(),
            folder: Some(folder.clone()),
            tool: Some(tool),
        };
        let mut build = Build { text, ..Build::default() };
        if let Some((tool, flags)) = language.compiler() {
            let mut compiler =
                call(tool.clone(), &[&[language.copy()], flags, more_flags].concat());
            // In English and with plain quotes, so that its messages can be sorted.
            compiler.environment = vec![("LC_ALL", "C")];
            let limits = Limits { time: BUILD_TIME, output_bytes: 1 << 20 };
            let outcome = compiler.run(String::new(), limits)?;
            (build.ending, build.messages) = (outcome.ending, outcome.stderr);
            build.program = Program { path: folder.join(BUILT), ..call(tool, &[]) };
        }
        if let Some((tool, arguments)) = language.interpreter() {
            build.program = call(tool, arguments);
        }
        Ok(build)
    }
}

impl Drop for Workshop {
    fn drop(&mut self) {
        // The verdict stands even if a file is still in use.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
