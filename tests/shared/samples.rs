//! Every `NAME.in` and `NAME.out` under `tests/samples/<binary>/`.

use super::decode::Decoder;
use crate::support::run::*;
use std::fs;
use std::path::Path;

/// Takes out what Windows adds to an expected output: an encoding mark, UTF-16 and CRLF.
fn as_printed(saved: &[u8]) -> String {
    let (mut decoder, mut text) = (Decoder::new(saved), String::new());
    while decoder.read_into(&mut text).unwrap() {}
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}

fn check_pair(input: &Path, output: &Path) -> Result<(), String> {
    let run = binary().write_stdin(fs::read(input).unwrap()).output().unwrap();
    if !run.status.success() || !run.stderr.is_empty() {
        return Err(format!("{}: {}", input.display(), String::from_utf8_lossy(&run.stderr)));
    }
    compare(&String::from_utf8_lossy(&run.stdout), &as_printed(&fs::read(output).unwrap()))
        .map_err(|difference| format!("{}: {difference}", output.display()))
}

fn check_folder(folder: &Path) -> Result<(), String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut pairs = 0;
    for path in entries.map(|entry| entry.unwrap().path()) {
        let (input, output) = (path.with_extension("in"), path.with_extension("out"));
        if path.file_name().unwrap().as_encoded_bytes().starts_with(b".") {
            continue; // Left by editors and file managers.
        } else if path == input && output.is_file() {
            check_pair(&input, &output)?;
            pairs += 1;
        } else if path != output || !input.is_file() {
            return Err(format!("{}: not one of a NAME.in and NAME.out pair", path.display()));
        }
    }
    if pairs > 0 { Ok(()) } else { Err(format!("{}: no samples", folder.display())) }
}

#[test]
fn every_sample_passes() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("tests");
    if let Err(problem) = check_folder(&folder.join("samples").join(NAME)) {
        panic!("{problem}");
    }
}

#[test]
fn a_faulty_folder_fails() {
    let folder = scratch("samples");
    let complaint = || check_folder(&folder).unwrap_err();
    let save = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    assert!(complaint().contains("no samples"));
    save("a.in", &input(&[3]));
    assert!(complaint().contains("a.in: not one of"));
    save("a.out", &expected(&[3]).replace('\n', " \n"));
    assert!(complaint().contains(r#" \n", got"#));
    save("a.out", &expected(&[3, 3]));
    assert!(complaint().contains("line 2"));
    save("a.out", &format!("\u{feff}{}", expected(&[3]).replace('\n', "\r\n")));
    assert_eq!(check_folder(&folder), Ok(()));
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(folder.join("a.out"), utf16(&expected(&[4]), unit)).unwrap();
        assert!(complaint().contains("line 1"));
        fs::write(folder.join("a.out"), utf16(&expected(&[3]).replace('\n', "\r\n"), unit))
            .unwrap();
        assert_eq!(check_folder(&folder), Ok(()));
    }
    save("b.out", "");
    assert!(complaint().contains("b.out: not one of"));
    save("b.in", "oops");
    assert!(complaint().contains("oops"));
}
