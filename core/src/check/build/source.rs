//! Someone's source file, as the judge's form would get it.

use super::language::Language;
use crate::check::run::refusal::Refusal;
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
    /// Nothing unless `path` names a file with a source's ending.
    pub fn language(path: &Path) -> Option<Language> {
        Language::of_file(path).filter(|_| path.is_file())
    }

    pub fn read(path: &Path, language: Language) -> Result<Self, Refusal> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Refusal::NotRead(path.into(), error))?;
        if bytes.len() > MOST_BYTES {
            return Err(Refusal::TooLarge(path.into()));
        } else if bytes.contains(&0) {
            return Err(Refusal::NotText(path.into()));
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
        let text = String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let mut comments = text.lines().take(2).filter(|line| line.starts_with('#'));
        let coding = comments.find(|line| line.contains("coding"));
        let is_encoded = coding.is_some_and(|line| !line.to_lowercase().contains("utf"));
        let encoded = (is_encoded && language == Language::Python).then(|| bytes.to_vec());
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { name, language, text, encoded })
    }
}
