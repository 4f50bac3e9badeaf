//! Builds copies of a source in a temporary folder.

use super::dialect::{Dialect, GAINED, LOST, SITE_H, rewrite};
use super::language::{BUILT, Language};
use super::{findings, source::Source, stray};
use crate::check::run::process::{Ending, Limits};
use crate::check::run::program::{Program, Runnable};
use crate::check::run::refusal::{Refusal, Tool};
use crate::check::run::temporary::{new_name, new_path};
use crate::problem::site::{Site, Standard};
use std::{fs, path::PathBuf, time::Duration};

pub const BUILD_TIME: Duration = Duration::from_secs(60);
/// It stops at its first finding. No optimiser may remove the fault first.
const SANITIZER: &[&str] =
    &["-O0", "-w", "-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"];
/// New compilers refuse old C that most sites' only warn of. Each ignores what it does not know.
const OLD_C: &[&str] = &[
    "-fpermissive",
    "-Wno-error=implicit-int",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=return-type",
    "-Wno-return-mismatch",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-incompatible-function-pointer-types",
];
/// Makes an old compiler refuse what a new GCC does. Not flags, since the GCC 4 of Dev-C++ stops at
/// a `-Werror=` that it does not know. Clang counts a dropped `const` as incompatible; GCC takes it.
const NEW_C_H: &str = r#"#pragma GCC diagnostic error "-Wimplicit-int"
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#if __GNUC__ >= 5 || defined __clang__
#pragma GCC diagnostic error "-Wint-conversion"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#endif
#ifdef __clang__
#pragma clang diagnostic ignored "-Wincompatible-pointer-types-discards-qualifiers"
#endif
"#;
/// Those that headers such as `<iostream>` bring along, but only from C++11 on.
const C_HEADERS: [&str; 5] = ["cerrno", "climits", "cstdio", "cstdlib", "stdint.h"];

#[derive(Clone, Default)]
pub struct Recipe {
    pub dialect: Dialect,
    /// The lines on which `long` keeps this computer's width.
    pub kept_lines: Vec<usize>,
    /// One other than the compiler's default.
    pub standard: Option<Standard>,
    pub is_sanitized: bool,
    pub lacks_bits_header: bool,
    pub has_c_headers: bool,
    /// A text of C or C++ that is built in place of the source's.
    pub other_text: Option<String>,
}

#[derive(Default)]
pub struct Build {
    pub recipe: Recipe,
    pub ending: Ending,
    /// The file name under which the tools know the source.
    pub copy: &'static str,
    /// What the compiler said.
    pub messages: String,
    /// What it said under each standard, where it tried several.
    pub all_messages: String,
    pub program: Program,
    /// Whether the copy may have bytes that stand in for unreadable ones.
    pub has_stand_ins: bool,
    /// Whether some `long` has this computer's width, and not the site's.
    pub keeps_own_long: bool,
    /// Why the branch for Windows did not build, where this is the other branch.
    pub windows_error: Option<String>,
    /// The first sign that it needs more than the site's C++98.
    pub too_new: Option<String>,
}

impl Build {
    pub fn is_built(&self) -> bool {
        self.ending == Ending::Success
    }

    /// Why it did not build, apart from bytes that the user's file does not have.
    pub fn errors(&self) -> Vec<String> {
        let placed = |error: String| {
            findings::with_its_line(&error, &self.all_messages, self.copy).unwrap_or(error)
        };
        let is_users = |error: &String| !(self.has_stand_ins && stray::shows_stand_in(error));
        let errors = findings::errors(&self.messages, self.copy);
        errors.into_iter().filter(is_users).map(placed).collect()
    }

    pub fn warnings(&self, kinds: &[&str]) -> Vec<String> {
        findings::warnings(&self.messages, self.copy, kinds)
    }
}

/// Removes its folder when dropped.
pub struct Workshop {
    pub source: Source,
    pub site: Site,
    folder: PathBuf,
}

impl Workshop {
    pub fn open(source: Source, site: Site) -> Result<Self, Refusal> {
        let folder = new_path();
        let builder = &mut fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(builder, 0o700);
        builder.create(&folder).map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        Ok(Workshop { source, site, folder })
    }

    pub fn copy(&self, Recipe { dialect, kept_lines, other_text, .. }: &Recipe) -> String {
        let text = other_text.as_ref().unwrap_or(&self.source.text);
        match self.source.language.is_c_or_cpp() {
            true => {
                rewrite(&stray::without_unreadable_names(text), Dialect::HERE, *dialect, kept_lines)
            }
            false => text.clone(),
        }
    }

    pub fn build(&self, recipe: Recipe) -> Result<Build, Refusal> {
        let (language, folder) = (self.source.language, self.folder.join(new_name()));
        let mut text = self.copy(&recipe);
        if recipe.lacks_bits_header {
            text = text.replace("stdc++.h", &format!("stdc++.h{LOST}"));
        }
        let bytes = self.source.encoded.as_deref().unwrap_or(text.as_bytes());
        fs::create_dir(&folder)
            .and_then(|()| fs::write(folder.join(language.copy()), bytes))
            .and_then(|()| fs::write(folder.join("site.h"), SITE_H))
            .and_then(|()| fs::write(folder.join("new_c.h"), NEW_C_H))
            .map_err(|error| Refusal::NoRoom(folder.clone(), error))?;
        let environment = [self.site.announces.as_slice(), &[language.lc_all()]].concat();
        let call = |tool: Tool, arguments: &[&str]| Program {
            path: tool.path.clone(),
            arguments: arguments.iter().map(Into::into).collect(),
            environment: environment.clone(),
            folder: Some(folder.clone()),
            tool: Some(tool),
        };
        let has_stand_ins = self.source.text.contains(char::REPLACEMENT_CHARACTER);
        let mut build = Build { recipe, copy: language.copy(), has_stand_ins, ..Build::default() };
        if let Some((tool, flags)) = language.compiler() {
            let standard = build.recipe.standard;
            let mut words = [&[language.copy()], flags].concat();
            words.extend(standard.map(|standard| standard.flag));
            if language == Language::C {
                words.extend(self.site.c_flags);
                words.extend(OLD_C.iter().filter(|_| standard.is_some()));
                words.extend(["-include", "new_c.h"].iter().filter(|_| self.site.refuses_old_c));
            } else if language == Language::Cpp {
                words.extend(self.site.cpp_flags);
            } else if language == Language::Rust {
                words.extend(["--edition", self.site.rust_edition]);
            }
            words.extend(SANITIZER.iter().filter(|_| build.recipe.is_sanitized));
            words.extend(["-include", "site.h"].iter().filter(|_| text.contains(GAINED)));
            if build.recipe.has_c_headers {
                words.extend(C_HEADERS.iter().flat_map(|&header| ["-include", header]));
            }
            let limits = Limits { time: BUILD_TIME, output_bytes: 1 << 20 };
            let outcome = call(tool.clone(), &words).run(String::new(), limits)?;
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
