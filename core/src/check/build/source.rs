//! Someone's source file, as the judge's form would get it.

use super::language::Language;
use crate::check::run::program::Refusal;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

const MOST_BYTES: usize = 1 << 20;

pub struct Source {
    /// Without its folder.
    pub name: String,
    pub language: Language,
    pub text: String,
    /// The file itself, where it tells Python of an encoding other than UTF-8.
    pub encoded: Option<Vec<u8>>,
}

impl Source {
    /// The source that the command names, unless it is a program to be run as it is.
    pub fn named_by(path: &Path, arguments: &[OsString]) -> Result<Option<Self>, Refusal> {
        let Some(language) = Language::of_file(path).filter(|_| path.is_file()) else {
            return Ok(None);
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Refusal::NotRead(path.into(), error))?;
        if bytes.starts_with(b"#!") && is_executable(path) {
            return Ok(None);
        } else if let Some(word) = arguments.first() {
            return Err(Refusal::WordAfterSource(word.clone()));
        } else if bytes.len() > MOST_BYTES {
            return Err(Refusal::TooLarge(path.into()));
        } else if bytes.contains(&0) {
            return Err(Refusal::NotText(path.into()));
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let declares = |line: String| {
            line.starts_with('#') && line.contains("coding") && !line.contains("utf")
        };
        let is_encoded = text.lines().take(2).map(str::to_lowercase).any(declares);
        let encoded = (is_encoded && language == Language::Python).then(|| bytes.to_vec());
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Some(Source { name, language, text, encoded }))
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|found| found.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_: &Path) -> bool {
    false
}
