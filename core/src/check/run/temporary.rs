//! Files in the system's temporary folder.

use super::refusal::Refusal;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::{env, path::PathBuf};

pub fn new_name() -> String {
    format!("puzzle-check-{:016x}", RandomState::new().hash_one(0))
}

pub fn new_path() -> PathBuf {
    std::path::absolute(env::temp_dir().join(new_name())).unwrap_or_default()
}

/// A file to read `input` from, as a judge gives it. A pipe would allow no `lseek` or `mmap`.
pub fn input_file(input: &str) -> Result<File, Refusal> {
    let path = new_path();
    let written = File::create_new(&path).and_then(|mut file| file.write_all(input.as_bytes()));
    let file = written.and_then(|()| File::open(&path));
    // It lasts for as long as it is open, so not even an interrupted check leaves it behind.
    let _ = fs::remove_file(&path);
    file.map_err(|error| Refusal::NoRoom(path, error))
}
