//! The digits 0 and 1 that follow `n` in some judges' cases.

use super::cases::Cases;
use super::fault::{Fault, quote, unexpected};
use super::number::{AtHeading, Token};

/// High enough that a message can show a run of digits that lacks its spaces.
const LONGEST_RUN: u64 = 1_111_111_111_111_111;
const DUE: &str = "0 or 1";

impl Cases<'_> {
    /// The next `count` digits, with `true` for 1.
    pub fn bits(&mut self, count: u32) -> Result<Vec<bool>, Fault> {
        (0..count).map(|done| self.bit(done, count)).collect()
    }

    fn bit(&mut self, done: u32, count: u32) -> Result<bool, Fault> {
        let token = self.numbers.read(DUE, LONGEST_RUN, AtHeading::Stop)?;
        let spelling = self.numbers.spelling.trim_start_matches('+');
        // `01` would pass for 1, but is more likely two digits.
        let is_single = spelling.chars().count() == 1;
        let fault = match token {
            Token::Number(bit @ 0..=1) if is_single => return Ok(bit == 1),
            Token::End => format!("the input ends after {done} of this case's {count} digits"),
            _ if is_single => format!("expected {DUE}, found {}", quote(spelling)),
            _ => {
                let hint = "; put spaces between the digits";
                return Err(unexpected(self.numbers.line, DUE, spelling, hint));
            }
        };
        Err(self.fault(if self.format.counted { fault + &self.count_hint() } else { fault }))
    }
}
