//! What a problem asks, and how its input is laid out.

use super::natural::Natural;

/// The largest `n`.
pub const LIMIT: u32 = 10_000_000;

/// A formula in `n`, or in `n - k` where cases are pairs.
pub type Answer = fn(u32) -> Natural;

/// How a problem lays out its input.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// Cases come in blocks that each start with their count, `T`.
    pub counted: bool,
    /// A case is `n k` with `1 <= k <= n`, not `n` alone.
    pub pairs: bool,
}

impl Format {
    /// `n`, until the input ends.
    pub const N_UNTIL_END: Format = Format { counted: false, pairs: false };
    /// `T`, then `T` times `n`.
    pub const T_THEN_N: Format = Format { counted: true, pairs: false };
    /// `T`, then `T` times `n k`.
    pub const T_THEN_N_K: Format = Format { counted: true, pairs: true };
}

/// One case. `k` is 0 where the format has none.
#[derive(Clone, Copy)]
pub struct Case {
    pub n: u32,
    pub k: u32,
}

impl Case {
    /// All that its answer depends on.
    pub fn size(self) -> u32 {
        self.n - self.k
    }
}
