//! Builds copies of a source in a temporary folder, as its site would.

use super::dialect::{Dialect, rewrite};
use super::{findings, language::BUILT, language::Language, source::Source};
use crate::check::run::process::{Ending, Limits};
use crate::check::run::program::{Program, Refusal, Runnable, Tool};
use crate::problem::site::Site;
use std::hash::{BuildHasher, RandomState};
use std::{env, fs, path::PathBuf, thread, time::Duration};

pub const BUILD_TIME: Duration = Duration::from_secs(60);
/// It stops at its first finding. No optimiser may remove the fault first.
const SANITIZER: &[&str] =
    &["-O0", "-w", "-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
/// New compilers refuse old C that the sites' only warn of. GCC heeds the first, and Clang the rest.
const OLD_C: &[&str] =
    &["-fpermissive", "-Wno-error=implicit-int", "-Wno-error=implicit-function-declaration"];

#[derive(Clone, Copy, Default)]
pub struct Recipe {
    dialect: Dialect,
    /// One other than the compiler's default.
    pub standard: Option<&'static str>,
}

#[derive(Default)]
pub struct Build {
    pub recipe: Recipe,
    /// The copy that was built.
    text: String,
    pub ending: Ending,
    /// What the compiler said.
    pub messages: String,
    pub program: Program,
    /// Whether some `long` has this computer's width, and not the site's.
    pub keeps_own_long: bool,
    /// A name in the source that the site may have, and this compiler has not.
    pub windows_only: Option<&'static str>,
}

/// Removes its folder when dropped.
pub struct Workshop {
    pub source: Source,
    site: Site,
    folder: PathBuf,
}

impl Workshop {
    pub fn open(source: Source, site: Site) -> Result<Self, Refusal> {
        let folder = std::path::absolute(env::temp_dir().join(new_name())).unwrap_or_default();
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder).map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        Ok(Workshop { source, site, folder })
    }

    pub fn build_as_site(&self) -> Result<Build, Refusal> {
        let site = if self.site.runs_windows { Dialect::WINDOWS } else { Dialect::LINUX };
        let mut build = self.build_as(site)?;
        let Source { language, text, .. } = &self.source;
        if build.ending == Ending::Success || !site.is_windows || !language.is_c_or_cpp() {
            return Ok(build);
        }
        let windows_only = findings::windows_only(&build.messages, language.copy(), text);
        // A branch for Windows that cannot be built here leaves the other one to check.
        if windows_only.is_some() && text.contains("WIN32") {
            let other = self.build_as(Dialect { is_windows: false, ..site })?;
            build = if other.ending == Ending::Success { other } else { build };
        }
        Ok(Build { windows_only, ..build })
    }

    fn build_as(&self, dialect: Dialect) -> Result<Build, Refusal> {
        // `long` is a type of its own on the site too, so this build tells whether it compiles.
        let plain =
            self.build_in_any_standard(Dialect { long_bits: Dialect::HERE.long_bits, ..dialect })?;
        let (recipe, resized) = (Recipe { dialect, ..plain.recipe }, self.copy(dialect, &[]));
        if plain.ending != Ending::Success || resized == plain.text {
            return Ok(plain);
        }
        let exact = self.build(recipe, resized, &[])?;
        if exact.ending == Ending::Success {
            return Ok(exact);
        }
        // Such as two constructors, for `int` and for `long`, that have become the same.
        let clashes = findings::faulty_lines(&exact.messages, self.source.language.copy());
        let partial = self.build(recipe, self.copy(dialect, &clashes), &[])?;
        let best = if partial.ending == Ending::Success { partial } else { plain };
        Ok(Build { keeps_own_long: true, ..best })
    }

    /// The first build that succeeds, or else the one with the fewest errors.
    fn build_in_any_standard(&self, dialect: Dialect) -> Result<Build, Refusal> {
        let build =
            |standard| self.build(Recipe { dialect, standard }, self.copy(dialect, &[]), &[]);
        let (usual, language) = (build(None)?, self.source.language);
        if !matches!(usual.ending, Ending::Error(_)) || !language.is_c_or_cpp() {
            return Ok(usual);
        }
        let fits = |name: &&&str| name.contains("++") == (language == Language::Cpp);
        let others: Result<Vec<Build>, Refusal> = thread::scope(|scope| {
            let start = |&name| scope.spawn(move || build(Some(name)));
            let started = Vec::from_iter(self.site.standards.iter().filter(fits).map(start));
            started.into_iter().map(|thread| thread.join().expect("it does not panic")).collect()
        });
        let best = others?.into_iter().chain([usual]).min_by_key(|build| {
            let errors = findings::errors(&build.messages, language.copy());
            // A compiler that does not know the standard has only that to say.
            let is_mute = errors.is_empty() || errors.concat().contains("-std=gnu");
            (build.ending != Ending::Success).then_some((is_mute, errors.len()))
        });
        Ok(best.expect("the usual build is among them"))
    }

    /// The program with the site's difference lifted, if that changes it and it builds.
    pub fn build_leniently(&self, strict: &Build) -> Result<Option<Program>, Refusal> {
        let text =
            self.copy(Dialect { long_bits: 64, has_i64: true, ..strict.recipe.dialect }, &[]);
        if text == strict.text { Ok(None) } else { self.program(strict.recipe, text, &[]) }
    }

    /// Nothing where the language or the compiler has no sanitizer.
    pub fn build_sanitized(&self, usual: &Build) -> Result<Option<Program>, Refusal> {
        match self.source.language.is_c_or_cpp() {
            true => self.program(usual.recipe, usual.text.clone(), SANITIZER),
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
        recipe: Recipe,
        text: String,
        flags: &[&str],
    ) -> Result<Option<Program>, Refusal> {
        let build = self.build(recipe, text, flags)?;
        Ok((build.ending == Ending::Success).then_some(build.program))
    }

    fn build(&self, recipe: Recipe, text: String, more_flags: &[&str]) -> Result<Build, Refusal> {
        let (language, folder) = (self.source.language, self.folder.join(new_name()));
        let bytes = self.source.encoded.as_deref().unwrap_or(text.as_bytes());
        fs::create_dir(&folder)
            .and_then(|()| fs::write(folder.join(language.copy()), bytes))
            .map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        let call = |tool: Tool, arguments: &[&str]| Program {
            path: tool.path.clone(),
            arguments: arguments.iter().map(Into::into).collect(),
            environment: self
                .site
                .announces
                .into_iter()
                .chain([("LC_ALL", language.locale())])
                .collect(),
            folder: Some(folder.clone()),
            tool: Some(tool),
        };
        let mut build = Build { recipe, text, ..Build::default() };
        if let Some((tool, flags)) = language.compiler() {
            let mut compiler =
                call(tool.clone(), &[&[language.copy()], flags, more_flags].concat());
            if let Some(name) = recipe.standard {
                compiler.arguments.push(name.replace('C', "-std=gnu").into());
                compiler
                    .arguments
                    .extend(OLD_C.iter().filter(|_| language == Language::C).map(Into::into));
            }
            let limits = Limits { time: BUILD_TIME, output_bytes: 1 << 20 };
            let outcome = compiler.run(String::new(), limits)?;
            (build.ending, build.messages) = (outcome.ending, outcome.stderr);
            build.program = Program { path: folder.join(BUILT), ..call(tool, &[]) };
        }
        if let Some((tool, arguments)) = language.interpreter(self.site) {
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

fn new_name() -> String {
    format!("puzzle-check-{:016x}", RandomState::new().hash_one(0))
}
