//! What a linker says of a name that nothing defines.

const UNDEFINED: &str = "undefined reference to ";

/// That error in GNU's words, if `line` has it in those or in Apple's.
pub fn undefined(line: &str) -> Option<String> {
    let Some(listed) = line.strip_suffix(", referenced from:") else {
        return Some(line[line.find(UNDEFINED)?..].to_string());
    };
    let symbol = listed.trim_matches([' ', '"']);
    // Apple puts an underscore before each name of C. A function of C++ comes with its parameters.
    let name = symbol.strip_prefix('_').filter(|_| !symbol.contains('(')).unwrap_or(symbol);
    Some(format!("{UNDEFINED}`{name}'"))
}

/// The name in such an `error`.
pub fn missing_name(error: &str) -> Option<&str> {
    Some(error.strip_prefix(UNDEFINED)?.trim_matches(['`', '\'']))
}
