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

/// Where a [`Judge`](crate::Judge) is. One that names no site behaves as [`Site::UVA`].
#[derive(Clone, Copy)]
pub struct Site {
    pub(crate) runs_windows: bool,
    pub(crate) blanks: Blanks,
    /// A program's environment.
    pub(crate) announces: Option<(&'static str, &'static str)>,
    /// Those that are tried, in this order, when a source does not build.
    pub(crate) standards: &'static [&'static str],
    /// Languages that it does not list.
    pub(crate) lacks: &'static [&'static str],
}

impl Site {
    pub const UVA: Site = Site {
        runs_windows: false,
        blanks: Blanks::Rejected,
        announces: None,
        standards: &["C89", "C++11", "C++98"],
        lacks: &["Rust"],
    };
    pub const HDU: Site = Site {
        runs_windows: true,
        blanks: Blanks::Tolerated,
        announces: None,
        // C99 first, in which `main` need not return 0.
        standards: &["C99", "C89", "C++11", "C++98"],
        lacks: &["Python", "Rust"],
    };
    pub const POJ: Site = Site::HDU;
    pub const LUOGU: Site = Site {
        runs_windows: false,
        blanks: Blanks::Ignored,
        announces: Some(("ONLINE_JUDGE", "luogu")),
        standards: &["C99", "C++11", "C++98", "C++23"],
        lacks: &[],
    };
}
