//! A line on a terminal's stderr that says what the check is doing.

use crate::words::{Locale, Words, words};
use std::io::{self, IsTerminal, Write};

/// Clears its line when dropped.
pub struct Progress(pub Locale);

impl Progress {
    pub fn building(&self) {
        self.show(words!("Building...", "正在编译……"));
    }

    pub fn running(&self, number: usize, count: usize) {
        self.show(words!("Run {number} of {count}...", "第 {number} 次运行，共 {count} 次……"));
    }

    pub fn searching(&self) {
        self.show(words!("Looking for the cause...", "正在查找原因……"));
    }

    fn show(&self, doing: Words) {
        if io::stderr().is_terminal() {
            // Blanks and no escape codes, which an old Windows console would print.
            let _ = write!(io::stderr(), "\r{:40}\r", doing.said_in(self.0));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(Words::default());
    }
}
