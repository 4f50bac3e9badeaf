//! The programs in `tests/programs/<judge ID>/`, written as students write them.
//!
//! Comments at a file's end list its versions. `=` names one, `~ old => new` edits the text for
//! it, and `>` gives the start of a line that its report must have.

use super::run::{in_repository, scratch};
use crate::SUBJECT;
use std::fs;
use std::path::PathBuf;

pub struct Version {
    pub judge: &'static str,
    pub file: String,
    pub name: String,
    pub text: String,
    pub lines: Vec<String>,
}

/// Those of this binary's judges.
pub fn versions() -> Vec<Version> {
    let mut versions: Vec<Version> = Vec::new();
    for judge in SUBJECT.judges {
        let folder = in_repository("tests").join("programs").join(judge.id);
        let files = Vec::from_iter(fs::read_dir(&folder).into_iter().flatten());
        assert!(!files.is_empty(), "{} must hold a program", folder.display());
        for path in files.into_iter().map(|entry| entry.unwrap().path()) {
            let file = path.file_name().unwrap().to_str().unwrap();
            let comment = if file.ends_with(".py") { "#" } else { "//" };
            let whole = fs::read_to_string(&path).unwrap();
            let (text, list) = whole.split_at(whole.find(&format!("\n{comment}=")).unwrap());
            for line in list.trim().lines() {
                match line[comment.len()..].split_at(2) {
                    ("= ", name) => {
                        let [file, name, text] = [file, name, text].map(String::from);
                        versions.push(Version { judge: judge.id, file, name, text, lines: vec![] });
                    }
                    ("~ ", edit) => {
                        let (old, new) = edit.split_once(" =>").unwrap();
                        let text = &mut versions.last_mut().unwrap().text;
                        assert!(text.contains(old), "{file}: {line}");
                        *text = text.replace(old, new.trim_start());
                    }
                    (_, start) => versions.last_mut().unwrap().lines.push(start.to_string()),
                }
            }
        }
    }
    versions
}

impl Version {
    pub fn is_slow(&self) -> bool {
        self.name.starts_with("slow:")
    }

    pub fn is_for_windows(&self) -> bool {
        ["hdu", "poj"].contains(&&self.judge[..3])
    }

    /// `label` names a folder that no other test uses.
    pub fn save(&self, label: &str) -> PathBuf {
        let path = scratch(label).join(&self.file);
        fs::write(&path, &self.text).unwrap();
        path
    }

    /// The report has the listed lines, and no cause or note that is not listed.
    pub fn assert_matches(&self, report: &str, with_findings: bool) {
        let Version { file, name, lines, .. } = self;
        let has = |start: &str| report.lines().any(|line| line.starts_with(start));
        let has_findings = lines.iter().any(|start| start.starts_with("compiler:"));
        for start in lines.iter().filter(|start| with_findings || !start.starts_with("compiler:")) {
            assert!(has(start), "{file}, {name}: no {start:?} in\n{report}");
        }
        // On a busy computer, any run may get the note on its time.
        let notes = report.lines().filter(|line| !line.starts_with("Note: A run took"));
        let (unlisted, notes): (Vec<_>, Vec<_>) = notes.partition(|line| line.contains("not list"));
        let is_unlisted =
            self.is_for_windows() && [".py", ".rs"].iter().any(|end| file.ends_with(end));
        assert_eq!(unlisted.len(), usize::from(is_unlisted), "{file}, {name}:\n{report}");
        for line in notes {
            for label in ["Likely cause:", "No cause", "Note:"] {
                let is_listed = lines.iter().any(|start| start.starts_with(label));
                let may_lack_findings = has_findings && !with_findings && label != "Likely cause:";
                assert!(
                    is_listed || may_lack_findings || !line.starts_with(label),
                    "{file}, {name}:\n{report}"
                );
            }
        }
        let is_clean = report.starts_with("Accepted") && !has_findings;
        assert!(!(is_clean && has("compiler:")), "{file}, {name}:\n{report}");
        assert!(report.matches("\ncompiler: ").count() <= 3, "{file}, {name}:\n{report}");
    }
}
