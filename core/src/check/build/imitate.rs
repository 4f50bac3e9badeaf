//! Finds the build that comes nearest to the site's.

use super::workshop::{Build, Recipe, Workshop};
use super::{dialect::Dialect, findings, language::Language, source::Source};
use crate::check::run::{process::Ending, program::Refusal};
use crate::problem::site::Standard;
use std::thread;

pub fn as_on_site(workshop: &Workshop) -> Result<Build, Refusal> {
    let Source { language, text, .. } = &workshop.source;
    let site = if workshop.site.runs_windows { Dialect::WINDOWS } else { Dialect::LINUX };
    let mut build = in_dialect(workshop, site)?;
    if build.ending == Ending::Success || !site.is_windows || !language.is_c_or_cpp() {
        return Ok(build);
    }
    let windows_only = findings::windows_only(&build.messages, language.copy(), text);
    // A branch for Windows that cannot be built here leaves the other one to check.
    if windows_only.is_some() && text.contains("WIN32") {
        let other = in_dialect(workshop, Dialect { is_windows: false, ..site })?;
        build = if other.ending == Ending::Success { other } else { build };
    }
    Ok(Build { windows_only, ..build })
}

fn in_dialect(workshop: &Workshop, dialect: Dialect) -> Result<Build, Refusal> {
    // `long` is a type of its own on the site too, so this build tells whether it compiles.
    let own_long = Dialect { long_bits: Dialect::HERE.long_bits, ..dialect };
    let plain = in_any_standard(workshop, own_long)?;
    let recipe = Recipe { dialect, ..plain.recipe.clone() };
    if plain.ending != Ending::Success || workshop.copy(&recipe) == workshop.copy(&plain.recipe) {
        return Ok(plain);
    }
    let exact = workshop.build(recipe)?;
    if exact.ending == Ending::Success {
        return Ok(exact);
    }
    // Such as two constructors, for `int` and for `long`, that have become the same.
    let kept_lines = findings::faulty_lines(&exact.messages, workshop.source.language.copy());
    let partial = workshop.build(Recipe { kept_lines, ..exact.recipe })?;
    let best = if partial.ending == Ending::Success { partial } else { plain };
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
    let best = others?.into_iter().chain([usual]).min_by_key(|build| {
        let errors = findings::errors(&build.messages, language.copy());
        // A compiler that does not know the standard has only that to say.
        let is_mute = errors.is_empty() || errors.concat().contains("-std=gnu");
        (build.ending != Ending::Success).then_some((is_mute, errors.len()))
    });
    Ok(best.expect("the usual build is among them"))
}
