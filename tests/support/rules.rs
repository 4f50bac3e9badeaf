//! The puzzles' rules, and a breadth-first search over them. No formula is known here.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Every position within reach of `start`: its distance, and the position before it.
fn explore<P: Clone + Eq + Hash>(start: P, next: impl Fn(&P) -> Vec<P>) -> HashMap<P, (usize, P)> {
    let mut seen = HashMap::from([(start.clone(), (0, start.clone()))]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for after in next(&position) {
            seen.entry(after.clone()).or_insert_with(|| {
                queue.push_back((after, distance + 1));
                (distance + 1, position.clone())
            });
        }
    }
    seen
}

/// The disks on each peg, from the bottom up.
pub type Pegs = Vec<Vec<u8>>;

#[derive(Clone, Copy, PartialEq)]
pub enum Tower {
    Classic,
    FourPegs,
    Neighbours,
    NeighboursLargestOnTop,
}

impl Tower {
    pub fn start(self, disks: u8) -> Pegs {
        let mut pegs = vec![vec![]; if self == Tower::FourPegs { 4 } else { 3 }];
        pegs[0] = (1..=disks).rev().collect();
        pegs
    }

    pub fn goal(self, disks: u8) -> Pegs {
        self.start(disks).into_iter().rev().collect()
    }

    /// The pegs after the move, if the rules allow it.
    pub fn play(self, pegs: &Pegs, from: usize, to: usize) -> Option<Pegs> {
        let largest = pegs.iter().map(Vec::len).sum::<usize>() as u8;
        let (disk, onto) = (*pegs.get(from)?.last()?, pegs.get(to)?);
        let near = match self {
            Tower::Classic | Tower::FourPegs => from != to,
            _ => from.abs_diff(to) == 1,
        };
        let raised = self == Tower::NeighboursLargestOnTop && disk == largest;
        let fits = onto.iter().all(|&below| below > disk);
        let covers_raised = onto.len() > 1 && onto.last() == Some(&largest);
        (near && (fits || raised) && !covers_raised).then(|| {
            let mut after = pegs.clone();
            after[from].pop();
            after[to].push(disk);
            after
        })
    }

    /// The disk that moves at each step of a shortest solution.
    pub fn search(self, disks: u8) -> Vec<u8> {
        let moves =
            |pegs: &Pegs| (0..16).filter_map(|both| self.play(pegs, both / 4, both % 4)).collect();
        let seen = explore(self.start(disks), moves);
        let (mut moved, mut pegs) = (Vec::new(), &self.goal(disks));
        while let (1.., before) = &seen[pegs] {
            let grown = pegs.iter().zip(before).find(|(now, then)| now.len() > then.len());
            moved.push(*grown.unwrap().0.last().unwrap());
            pegs = before;
        }
        moved.reverse();
        moved
    }
}

/// The states one legal move away. `0` is on the bar, and ring 1 is rightmost.
pub fn ring_moves(state: &str) -> Vec<String> {
    let movable = |&at: &usize| match state[at + 1..].strip_prefix('0') {
        Some(earlier) => !earlier.contains('0'),
        None => at + 1 == state.len(),
    };
    let flip = |at: usize| {
        let flipped = if &state[at..=at] == "0" { "1" } else { "0" };
        [&state[..at], flipped, &state[at + 1..]].concat()
    };
    (0..state.len()).filter(movable).map(flip).collect()
}

/// The fewest moves from `start` to every state.
pub fn ring_distances(start: &str) -> HashMap<String, usize> {
    let seen = explore(start.to_string(), |state| ring_moves(state));
    seen.into_iter().map(|(state, (distance, _))| (state, distance)).collect()
}
