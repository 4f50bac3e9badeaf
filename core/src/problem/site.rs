//! How the sites differ in what they accept.

/// Where a [`Judge`](crate::Judge) is. One that names no site behaves as [`Site::UVA`].
#[derive(Clone, Copy)]
pub struct Site {
    pub(crate) runs_windows: bool,
    /// Blanks at a line's end, and blank lines at the very end.
    pub(crate) ignores_trailing_blanks: bool,
    /// The value of `ONLINE_JUDGE` in a program's environment.
    pub(crate) announces: Option<&'static str>,
}

impl Site {
    pub const UVA: Site =
        Site { runs_windows: false, ignores_trailing_blanks: false, announces: None };
    pub const HDU: Site = Site { runs_windows: true, ..Site::UVA };
    pub const POJ: Site = Site::HDU;
    pub const LUOGU: Site =
        Site { ignores_trailing_blanks: true, announces: Some("luogu"), ..Site::UVA };

    pub(crate) fn environment(self) -> Vec<(&'static str, &'static str)> {
        Vec::from_iter(self.announces.map(|name| ("ONLINE_JUDGE", name)))
    }
}
