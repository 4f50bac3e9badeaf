//! What a linker says of a name that nothing defines.

const UNDEFINED: &str = "undefined reference to ";

/// That error in GNU's words, if `line` has it in those, in lld's or in Apple's.
pub fn undefined(line: &str) -> Option<String> {
    let in_llds_words = || Some(line.split_once("undefined symbol: ")?.1);
    let name = missing_name(line).or_else(in_llds_words).or_else(|| in_apples_words(line))?;
    // With no `main`, MinGW looks for the start of a program with windows.
    let name = if ["WinMain", "WinMain@16"].contains(&name) { "main" } else { name };
    Some(format!("{UNDEFINED}`{name}'"))
}

/// The name in an `error` in GNU's words.
pub fn missing_name(error: &str) -> Option<&str> {
    Some(error.split_once(UNDEFINED)?.1.trim_matches(['`', '\'']))
}

fn in_apples_words(line: &str) -> Option<&str> {
    let symbol = line.strip_suffix(", referenced from:")?.trim_matches([' ', '"']);
    // Apple puts an underscore before each name of C. A function of C++ comes with its parameters.
    Some(symbol.strip_prefix('_').filter(|_| !symbol.contains('(')).unwrap_or(symbol))
}
