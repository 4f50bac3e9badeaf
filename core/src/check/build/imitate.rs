//! Finds the build that comes nearest to the site's.

use super::dialect::{Dialect, LOST, asks_where_it_runs};
use super::workshop::{Build, Recipe, Workshop};
use super::{findings, language::Language};
use crate::check::run::{process::Ending, refusal::Refusal};
use crate::problem::site::{CPP98, Standard};
use std::{cmp, thread};

pub fn as_on_site(workshop: &Workshop) -> Result<Build, Refusal> {
    let (text, runs_windows) = (&workshop.source.text, workshop.site.runs_windows);
    let site = if runs_windows { Dialect::WINDOWS } else { Dialect::LINUX };
    let build = match asks_where_it_runs(text) {
        true => with_either_library(workshop, site)?,
        false => in_dialect(workshop, site)?,
    };
    if build.is_built() || !site.has_win32 || !text.contains("WIN32") {
        return Ok(build);
    }
    // An error that only the branch for Windows has may be none on the site.
    let other = with_either_library(workshop, Dialect { has_win32: false, ..site })?;
    let shared = other.errors();
    let own_error =
        |build: &Build| build.errors().into_iter().find(|error| !shared.contains(error));
    let Some(error) = own_error(&build) else { return Ok(build) };
    // One that comes only of a name of Linux's is an error on the site too.
    if with_own_library(workshop, &build)?.is_some_and(|own| own_error(&own).is_none()) {
        return Ok(build);
    }
    Ok(Build { windows_error: Some(error), ..other })
}

/// `build` once more with this computer's library, if a renamed name is in its errors.
pub fn with_own_library(workshop: &Workshop, build: &Build) -> Result<Option<Build>, Refusal> {
    let dialect = Dialect { keeps_library: true, ..build.recipe.dialect };
    let has_lost_a_name = build.errors().iter().any(|error| error.contains(LOST));
    has_lost_a_name.then(|| in_any_standard(workshop, dialect)).transpose()
}

/// For a branch that may not be the site's. It may use Linux's names, or declare them as its own.
fn with_either_library(workshop: &Workshop, site: Dialect) -> Result<Build, Refusal> {
    let here = Dialect { keeps_library: true, ..site };
    let copy = |dialect| workshop.copy(&Recipe { dialect, ..Recipe::default() });
    let kept = in_dialect(workshop, here)?;
    if !matches!(kept.ending, Ending::Error(_)) || copy(here) == copy(site) {
        return Ok(kept);
    }
    Ok(cmp::min_by_key(kept, in_dialect(workshop, site)?, shortfall))
}

pub fn too_new(workshop: &Workshop, build: &Build) -> Result<Option<String>, Refusal> {
    let language = workshop.source.language;
    if !workshop.site.lacks_cpp11 || language != Language::Cpp || !build.is_built() {
        return Ok(None);
    }
    let recipe = Recipe { standard: Some(CPP98), lacks_bits_header: true, ..build.recipe.clone() };
    let mut old = workshop.build(recipe)?;
    if !old.is_built() {
        // A C header that is left out is no C++11. Added at once, they could clash with a name.
        let helped = workshop.build(Recipe { has_c_headers: true, ..old.recipe.clone() })?;
        old = cmp::min_by_key(helped, old, shortfall);
    }
    let findings = if old.is_built() { old.warnings(&["-extensions]"]) } else { old.errors() };
    Ok(findings.into_iter().next())
}

fn in_dialect(workshop: &Workshop, dialect: Dialect) -> Result<Build, Refusal> {
    // `long` is a type of its own on the site too, so this build tells whether it compiles.
    let own_long = Dialect { long_bits: Dialect::HERE.long_bits, ..dialect };
    let plain = in_any_standard(workshop, own_long)?;
    let recipe = Recipe { dialect, ..plain.recipe.clone() };
    if !plain.is_built() || workshop.copy(&recipe) == workshop.copy(&plain.recipe) {
        return Ok(plain);
    }
    let exact = workshop.build(recipe)?;
    if exact.is_built() {
        return Ok(exact);
    }
    // Such as two constructors, for `int` and for `long`, that have become the same.
    let kept_lines = findings::faulty_lines(&exact.messages, exact.copy);
    let partial = workshop.build(Recipe { kept_lines, ..exact.recipe })?;
    let best = if partial.is_built() { partial } else { plain };
    Ok(Build { keeps_own_long: true, ..best })
}

/// The first build that succeeds, or else the one with the fewest errors.
fn in_any_standard(workshop: &Workshop, dialect: Dialect) -> Result<Build, Refusal> {
    let build = |standard| workshop.build(Recipe { dialect, standard, ..Recipe::default() });
    let (usual, language) = (build(None)?, workshop.source.language);
    if !matches!(usual.ending, Ending::Error(_)) || !language.is_c_or_cpp() {
        return Ok(usual);
    }
    let fits = |standard: &&Standard| standard.name.contains("++") == (language == Language::Cpp);
    let others: Result<Vec<Build>, Refusal> = thread::scope(|scope| {
        let start = |&standard| scope.spawn(move || build(Some(standard)));
        let started = Vec::from_iter(workshop.site.standards.iter().filter(fits).map(start));
        started.into_iter().map(|thread| thread.join().expect("it does not panic")).collect()
    });
    let builds = Vec::from_iter(others?.into_iter().chain([usual]));
    let all_messages = builds.iter().map(|build| build.messages.as_str()).collect();
    let best = builds.into_iter().min_by_key(shortfall).expect("the usual build is among them");
    Ok(Build { all_messages, ..best })
}

/// How far a build is from a program. An earlier field weighs more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    /// A compiler that does not know the standard has only that to say.
    is_mute: bool,
    /// Only a build that got as far as the linker has errors with no line.
    stops_before_linker: bool,
    error_count: usize,
}

/// Nothing, which is the least, for a build that succeeded.
fn shortfall(build: &Build) -> Option<Shortfall> {
    let errors = findings::errors(&build.messages, build.copy);
    (!build.is_built()).then(|| Shortfall {
        is_mute: errors.is_empty() || errors.concat().contains("-std=gnu"),
        stops_before_linker: errors.concat().starts_with(build.copy),
        error_count: errors.len(),
    })
}
