//! Exact squaring of a polynomial, by a number-theoretic transform modulo a prime P.
//!
//! A residue modulo x^2h - w^2 splits into residues modulo x^h - w and x^h + w. Splitting
//! goes on down to leaves of at most 16 terms, which are squared directly and joined again.
//! No step rounds, so every coefficient comes out right modulo P.
//!
//! Nothing overflows, as an `i64` holds 21P: `times` returns at most P in size, so 16 levels
//! of splits reach 17P. A leaf returns at most P, and a join sums four values of at most 2P.

pub const P: i64 = (1506 << 48) + 1;
/// P's inverse modulo 2^64.
const P_INVERSE: i64 = 2 - P;
/// 2^64 modulo P. Roots carry this factor, and `times` takes it out (Montgomery's method).
const ONE: i64 = ((1 << 64) % P as i128) as i64;
/// No square modulo P, so its powers give roots of 1 of every order up to 2^48.
const GENERATOR: i64 = 5;

/// `wide / 2^64` modulo P, at most `|wide| / 2^64 + P / 2` in size.
fn reduce(wide: i128) -> i64 {
    let multiple = i128::from((wide as i64).wrapping_mul(P_INVERSE)) * i128::from(P);
    (wide >> 64) as i64 - (multiple >> 64) as i64
}

fn times(value: i64, root: i64) -> i64 {
    reduce(i128::from(value) * i128::from(root))
}

/// `GENERATOR^exponent`, as a root.
fn power(exponent: i64) -> i64 {
    let base = (i128::from(ONE) * i128::from(GENERATOR) % i128::from(P)) as i64;
    let step = |root, bit: i64| {
        times(times(root, root), if (exponent >> bit) & 1 == 1 { base } else { ONE })
    };
    (0..63).rev().fold(ONE, step)
}

/// Block j splits by `roots[j]` into blocks 2j and 2j + 1. `sign` -1 gives the inverses.
fn roots(levels: u32, sign: i64) -> Vec<i64> {
    // Each level's step is the square of the next one's.
    let mut steps = vec![power(P - 1 + sign * ((P - 1) >> levels))];
    for at in 1..levels as usize {
        steps.push(times(steps[at - 1], steps[at - 1]));
    }
    let mut roots = vec![ONE];
    for &step in steps.iter().rev().skip(1) {
        for at in 0..roots.len() {
            roots.push(times(roots[at], step));
        }
    }
    roots
}

/// Squares 1 to 2^19 terms, each in 0..P. The result's terms are in 0..P too.
pub fn square(terms: &mut Vec<i64>) {
    let length = 2 * terms.len() - 1;
    let mut levels = 0;
    while 16 << levels < length {
        levels += 2;
    }
    terms.resize((((length - 1) >> levels) + 1) << levels, 0);
    square_block(terms, 0, &roots(levels, 1), &roots(levels, -1));
    terms.truncate(length);
    // Undoes each join's factor of 2, and the leaves' one of 2^-64.
    let halve = |x: i128, _| (x + x % 2 * i128::from(P)) / 2;
    let scale = (0..levels).fold(i128::from(ONE).pow(2) % i128::from(P), halve) as i64;
    for term in terms {
        *term = times(*term, scale);
        *term += if *term < 0 { P } else { 0 };
    }
}

fn square_block(block: &mut [i64], j: usize, roots: &[i64], inverses: &[i64]) {
    if block.len() <= 16 {
        return square_leaf(block, if j & 1 == 0 { roots[j / 2] } else { -roots[j / 2] });
    }
    let (w, u, v) = (roots[j], roots[2 * j], roots[2 * j + 1]);
    quarters(block, |[a, b, c, d]| {
        let (c, d) = (times(c, w), times(d, w));
        let (e, f) = (times(b + d, u), times(b - d, v));
        [a + c + e, a + c - e, a - c + f, a - c - f]
    });
    for (at, quarter) in block.chunks_exact_mut(block.len() / 4).enumerate() {
        square_block(quarter, 4 * j + at, roots, inverses);
    }
    let (w, u, v) = (inverses[j], inverses[2 * j], inverses[2 * j + 1]);
    quarters(block, |[a, b, c, d]| {
        let (e, f) = (times(a - b, u), times(c - d, v));
        [times(a + b + c + d, ONE), e + f, times(a + b - c - d, w), times(e - f, w)]
    });
}

/// Mixes the block's four quarters, term by term: two levels in one pass.
fn quarters(block: &mut [i64], mix: impl Fn([i64; 4]) -> [i64; 4]) {
    let quarter = block.len() / 4;
    let (low, high) = block.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    for (((a, b), c), d) in a.iter_mut().zip(b).zip(c).zip(d) {
        [*a, *b, *c, *d] = mix([*a, *b, *c, *d]);
    }
}

/// Squares modulo x^n - `wrap`, where n is the leaf's length.
fn square_leaf(leaf: &mut [i64], wrap: i64) {
    let n = leaf.len();
    let mut sums = [0; 32];
    for i in 0..n {
        let term = times(leaf[i], ONE);
        for k in 0..i {
            sums[i + k] += i128::from(2 * term) * i128::from(leaf[k]);
        }
        sums[2 * i] = i128::from(term) * i128::from(term);
        leaf[i] = term;
    }
    for i in 0..n {
        leaf[i] = reduce(sums[i] + i128::from(reduce(sums[i + n])) * i128::from(wrap));
    }
}
