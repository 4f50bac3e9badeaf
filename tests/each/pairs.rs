//! Finds the pairs of samples in a folder, and runs them.

use super::out_file::compare_with_saved;
use crate::support::run::program;
use std::fs;
use std::path::{Path, PathBuf};

fn check_pair(solver: &[&str], input: &Path, output: &Path) -> Result<(), String> {
    let run = program(solver[0])
        .args(&solver[1..])
        .write_stdin(fs::read(input).unwrap())
        .output()
        .unwrap();
    if !run.status.success() || !run.stderr.is_empty() {
        let said = String::from_utf8_lossy(&run.stderr);
        return Err(format!("{}: {}", input.display(), said.trim_end()));
    }
    compare_with_saved(&String::from_utf8_lossy(&run.stdout), &fs::read(output).unwrap())
        .map_err(|difference| format!("{}: {difference}", output.display()))
}

/// Whether an editor, a file manager or Windows left it.
fn is_left_behind(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy().to_lowercase();
    let is_backup = name.ends_with('~') || name.ends_with(".bak");
    let is_autosave = name.starts_with('#') && name.ends_with('#');
    let is_of_windows = name == "desktop.ini" || name == "thumbs.db";
    name.starts_with('.') || (!path.is_dir() && (is_backup || is_autosave || is_of_windows))
}

/// What a person put there, in order of name.
pub fn saved_in(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| !is_left_behind(path));
    paths.sort();
    paths
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(ending))
}

/// The files with the NAME of `path` and this `ending`, in any letter case.
fn partners(path: &Path, ending: &str, paths: &[PathBuf]) -> Vec<PathBuf> {
    let fits =
        |other: &&PathBuf| other.file_stem() == path.file_stem() && has_ending(other, ending);
    let mut found = Vec::from_iter(paths.iter().filter(fits).cloned());
    if found.is_empty() {
        // Windows and a Mac also open it if the two NAMEs differ in letter case.
        found.push(path.with_extension(ending));
    }
    found.retain(|partner| partner.is_file());
    found
}

/// A line for each pair that fails, and for each file with no partner.
pub fn faults_in_folder(solver: &[&str], folder: &Path) -> Vec<String> {
    let (paths, mut faults) = (saved_in(folder), Vec::new());
    if paths.is_empty() {
        faults.push(format!("{}: no samples", folder.display()));
    }
    for path in &paths {
        let (inputs, outputs) = (partners(path, "in", &paths), partners(path, "out", &paths));
        if has_ending(path, "in") && !outputs.is_empty() {
            faults
                .extend(outputs.iter().filter_map(|output| check_pair(solver, path, output).err()));
        } else if !has_ending(path, "out") || inputs.is_empty() {
            faults.push(format!("{}: not one of a NAME.in and NAME.out pair", path.display()));
        }
    }
    faults
}
