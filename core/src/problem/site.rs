//! How the sites differ in what they accept.

/// What a site makes of blanks at a line's end, and of how the output ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Blanks {
    Rejected,
    /// By an old FAQ.
    Tolerated,
    /// Any other difference in white space is then a Wrong Answer.
    Ignored,
}

/// A standard of C or C++.
#[derive(Clone, Copy)]
pub struct Standard {
    pub name: &'static str,
    pub flag: &'static str,
}

const C89: Standard = Standard { name: "C89", flag: "-std=gnu89" };
const C99: Standard = Standard { name: "C99", flag: "-std=gnu99" };
pub const CPP98: Standard = Standard { name: "C++98", flag: "-std=gnu++98" };
const CPP11: Standard = Standard { name: "C++11", flag: "-std=gnu++11" };
// Clang 14 knows only the draft's name.
const CPP23: Standard = Standard { name: "C++23", flag: "-std=gnu++2b" };

/// Where a judge is.
#[derive(Clone, Copy)]
pub struct Site {
    pub(crate) runs_windows: bool,
    pub(crate) blanks: Blanks,
    /// A program's environment.
    pub(crate) announces: Option<(&'static str, &'static str)>,
    /// Those that are tried, in this order, when a source does not build.
    pub(crate) standards: &'static [Standard],
    /// What every build of C is given, and of C++.
    pub(crate) c_flags: &'static [&'static str],
    pub(crate) cpp_flags: &'static [&'static str],
    /// As GCC does from version 14 on.
    pub(crate) refuses_old_c: bool,
    pub(crate) rust_edition: &'static str,
    /// It then has no `<bits/stdc++.h>` either.
    pub(crate) lacks_cpp11: bool,
    pub(crate) lists_python: bool,
    pub(crate) lists_rust: bool,
}

impl Site {
    pub const UVA: Site = Site {
        runs_windows: false,
        blanks: Blanks::Rejected,
        announces: None,
        standards: &[C89, CPP11, CPP98],
        c_flags: &[],
        cpp_flags: &[],
        refuses_old_c: false,
        rust_edition: "2021",
        lacks_cpp11: false,
        lists_python: true,
        lists_rust: false,
    };
    pub const HDU: Site = Site {
        runs_windows: true,
        blanks: Blanks::Tolerated,
        // C99 first, in which `main` need not return 0.
        standards: &[C99, C89, CPP11, CPP98],
        lists_python: false,
        ..Site::UVA
    };
    pub const POJ: Site = Site { lacks_cpp11: true, ..Site::HDU };
    pub const LUOGU: Site = Site {
        blanks: Blanks::Ignored,
        announces: Some(("ONLINE_JUDGE", "luogu")),
        standards: &[CPP11, CPP98, CPP23],
        // From its manual.
        c_flags: &["-std=c99", "-fno-asm"],
        cpp_flags: &["-fno-asm"],
        refuses_old_c: true,
        rust_edition: "2024",
        lists_rust: true,
        ..Site::UVA
    };
}
