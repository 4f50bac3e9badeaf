//! Picks the lines that matter from what a compiler, a sanitizer or a crash printed.

const CRASH_LINES: usize = 4;
/// The warnings that bear on a result, by GCC's and Clang's names.
const TELLING: [&str; 14] = [
    "[-Wformat=]",
    "[-Wformat]",
    "uninitialized]",
    "[-Wreturn-type]",
    "[-Woverflow]",
    "[-Winteger-overflow]",
    "[-Wconstant-conversion]",
    "[-Wshift-",
    "[-Warray-bounds",
    "[-Waggressive-loop",
    "[-Wdiv",
    "[-Wsequence-point]",
    "[-Wunsequenced]",
    "[-Wxor-used-as-pow]",
];

/// The line number and the message, if `line` is about the file `copy`.
fn located<'a>(line: &'a str, copy: &str) -> Option<(usize, &'a str)> {
    let (number, rest) = line.split_once(&format!("{copy}:"))?.1.split_once(':')?;
    let is_column = |c: char| c.is_ascii_digit() || c == ':';
    Some((number.parse().ok()?, rest.trim_start_matches(is_column).trim()))
}

/// Each as `copy:line: message`.
fn about(messages: &str, copy: &str, pick: impl Fn(&str) -> Option<&str>) -> Vec<String> {
    let picked = messages.lines().filter_map(|line| {
        let (number, message) = located(line, copy)?;
        Some(format!("{copy}:{number}: {}", pick(message)?))
    });
    let mut picked = Vec::from_iter(picked);
    picked.dedup();
    picked
}

pub fn errors(messages: &str, copy: &str) -> Vec<String> {
    let is_error = |message: &str| message.trim_start_matches("fatal ").starts_with("error");
    let own = about(messages, copy, |message| is_error(message).then_some(message));
    if !own.is_empty() {
        return own;
    }
    // An error within a template is at the line that asked for it. The linker's have no line.
    let asking = messages.lines().filter(|line| line.ends_with("required from here"));
    let place = asking.filter_map(|line| located(line, copy)).next();
    let place = place.map(|(number, _)| format!("{copy}:{number}: ")).unwrap_or_default();
    let telling = messages.lines().filter_map(|line| {
        let start = ["undefined reference", "error"].iter().find_map(|mark| line.find(mark))?;
        Some(format!("{place}{}", &line[start..]))
    });
    let mut telling = Vec::from_iter(telling);
    telling.dedup();
    if telling.is_empty() { messages.lines().map(String::from).collect() } else { telling }
}

/// The lines that errors and their notes point at.
pub fn clashing_lines(messages: &str, copy: &str) -> Vec<usize> {
    let about_errors = messages.lines().filter(|line| !line.contains("warning:"));
    about_errors.filter_map(|line| Some(located(line, copy)?.0)).collect()
}

pub fn warnings(messages: &str, copy: &str) -> Vec<String> {
    about(messages, copy, |message| {
        // An old MinGW knows no %lld, and Linux has two names for 64 bits. Both run as meant.
        let is_harmless = message.contains("character 'l'")
            || (message.contains("long long") && message.contains("int64_t"));
        let tells = !is_harmless && TELLING.iter().any(|name| message.contains(name));
        message.rsplit_once(" [-W").map(|parts| parts.0).filter(|_| tells)
    })
}

pub fn sanitizer(stderr: &str, copy: &str) -> Option<String> {
    about(stderr, copy, |message| message.strip_prefix("runtime error: ")).into_iter().next()
}

/// The error that ended a program. Java and Rust say it first, and all others last.
pub fn crash(stderr: &str) -> Vec<&str> {
    let is_noise = |line: &&str| {
        line.trim_matches([' ', '^', '~']).is_empty()
            || ["\tat java.", "note: run with", "stack backtrace"]
                .iter()
                .any(|start| line.starts_with(start))
    };
    let lines =
        |text| Vec::from_iter(str::lines(text).filter(|line| !is_noise(line)).map(str::trim));
    let start = ["Exception in thread", "thread 'main'"].iter().find_map(|mark| stderr.rfind(mark));
    match start {
        Some(start) => lines(&stderr[start..]).into_iter().take(2).collect(),
        None => {
            let mut all = lines(stderr);
            all.split_off(all.len().saturating_sub(CRASH_LINES))
        }
    }
}
