//! Picks a program's error from its stderr, which may hold any debugging text too.

const MOST_LINES: usize = 4;
const NOISE: [&str; 3] = ["\tat java.", "note: run with", "stack backtrace"];
/// Python says the same of a thread, but with no quotes around its name.
const UNCAUGHT_IN_JAVA: &str = "Exception in thread \"";
const RUST_FAULTS: [&str; 2] = [" panicked at ", " has overflowed its stack"];

/// The error that ended a program. Java and Rust say it first, and all others last.
pub fn last_words(stderr: &str) -> Vec<&str> {
    uncaught(stderr).map_or_else(|| last_lines(stderr.lines()), |rest| first_lines(rest.lines()))
}

/// The same of a stack trace or a panic, even one that the program outlived. Nothing of other text.
pub fn trace(stderr: &str) -> Vec<&str> {
    let lines = Vec::from_iter(stderr.lines());
    if let Some(rest) = uncaught(stderr) {
        first_lines(rest.lines())
    } else if let Some(start) = start_of_java_trace(&lines) {
        first_lines(lines[start..].iter().copied())
    } else {
        last_lines(python_trace(&lines).unwrap_or_default().iter().copied())
    }
}

/// `stderr` from where Java or Rust tells of an error that ended a thread.
fn uncaught(stderr: &str) -> Option<&str> {
    let in_java = stderr.rfind(UNCAUGHT_IN_JAVA).map(|start| &stderr[start..]);
    let of_threads = stderr.match_indices("thread '").map(|(start, _)| &stderr[start..]);
    let in_rust = of_threads.filter(|rest| {
        let line = rest.lines().next().unwrap_or_default();
        RUST_FAULTS.iter().any(|fault| line.contains(fault))
    });
    // After `join().unwrap()`, main's own panic says nothing of the reason.
    in_java.or_else(|| in_rust.max_by_key(|rest| !rest.starts_with("thread 'main'")))
}

/// `printStackTrace` writes no mark, so the exception is the line above the last frames.
fn start_of_java_trace(lines: &[&str]) -> Option<usize> {
    let is_frame = |line: &&str| line.starts_with("\tat ") && line.contains(".java:");
    let above = &lines[..lines.iter().rposition(is_frame)?];
    above.iter().rposition(|line| !line.starts_with('\t') && !line.starts_with("Caused by: "))
}

/// The last one. Its frames are indented, and the exception below them is not.
fn python_trace<'l, 's>(lines: &'l [&'s str]) -> Option<&'l [&'s str]> {
    let start =
        lines.iter().rposition(|line| line.ends_with("Traceback (most recent call last):"))?;
    let end = (start + 1..lines.len()).find(|&at| !lines[at].starts_with(' '))?;
    Some(&lines[start..=end])
}

/// The error, and its place.
fn first_lines<'s>(lines: impl Iterator<Item = &'s str>) -> Vec<&'s str> {
    telling(lines).take(2).collect()
}

fn last_lines<'s>(lines: impl Iterator<Item = &'s str>) -> Vec<&'s str> {
    let mut lines = Vec::from_iter(telling(lines));
    lines.split_off(lines.len().saturating_sub(MOST_LINES))
}

fn telling<'s>(lines: impl Iterator<Item = &'s str>) -> impl Iterator<Item = &'s str> {
    let is_underline = |line: &str| line.trim_matches([' ', '^', '~']).is_empty();
    let is_noise = |line: &str| NOISE.iter().any(|start| line.starts_with(start));
    lines.filter(move |line| !is_underline(line) && !is_noise(line)).map(str::trim)
}
