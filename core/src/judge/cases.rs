//! Numbers to cases, in the problem's format.

use super::fault::Fault;
use super::number::{self, Token};
use super::text::Text;

const MOST_CASES: u64 = 1_000_000_000_000_000_000;

/// How a problem lays out its input.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Cases come in blocks that each start with their count, `T`.
    pub counted: bool,
    /// A case is `n k` with `1 <= k <= n`, not `n` alone.
    pub pairs: bool,
}

/// One case. `k` is 0 where the format has none.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    pub n: u32,
    pub k: u32,
}

pub struct Cases<'a> {
    pub text: Text<'a>,
    pub format: Format,
    /// Cases still due in this block.
    pub left: u64,
    /// The line of the last number, where an early end is reported.
    pub line: u64,
    limit: u32,
    count: u64,
    count_line: u64,
}

impl<'a> Cases<'a> {
    pub fn new(text: Text<'a>, format: Format, limit: u32) -> Self {
        let left = if format.counted { 0 } else { u64::MAX };
        Cases { text, format, left, line: 1, limit, count: 0, count_line: 0 }
    }

    pub fn read(&mut self) -> Result<Option<Case>, Fault> {
        while self.left == 0 {
            match self.number("T", MOST_CASES)? {
                Some(count) => (self.left, self.count, self.count_line) = (count, count, self.line),
                None => return Ok(None),
            }
        }
        let n = match self.number("n", self.limit.into())? {
            Some(n) => n as u32,
            None if self.format.counted => {
                let (done, count, line) = (self.count - self.left, self.count, self.count_line);
                let due = format!("{done} of the {count} cases that line {line} announces");
                return Err(self.fault(format!("the input ends after {due}")));
            }
            None => return Ok(None),
        };
        let k = if self.format.pairs { self.k(n)? } else { 0 };
        self.left -= 1;
        Ok(Some(Case { n, k }))
    }

    fn k(&mut self, n: u32) -> Result<u32, Fault> {
        let found = match self.token("k", self.limit.into())? {
            Token::Number(k) if (1..=n.into()).contains(&k) => return Ok(k as u32),
            Token::Number(k) => k.to_string(),
            Token::TooLarge(k) => format!("{k} or more"),
            Token::End => "the end of the input".to_string(),
        };
        Err(self.fault(format!("k must be between 1 and n = {n}, found {found}")))
    }

    fn number(&mut self, name: &str, limit: u64) -> Result<Option<u64>, Fault> {
        match self.token(name, limit)? {
            Token::Number(value) => Ok(Some(value)),
            Token::TooLarge(value) => {
                Err(self.fault(format!("{name} must be at most {limit}, found {value} or more")))
            }
            Token::End => Ok(None),
        }
    }

    fn token(&mut self, name: &str, limit: u64) -> Result<Token, Fault> {
        let token = number::read(&mut self.text, name, limit)?;
        if !matches!(token, Token::End) {
            self.line = self.text.line;
        }
        Ok(token)
    }

    pub fn fault(&self, what: String) -> Fault {
        Fault::Input(self.line, what)
    }
}
