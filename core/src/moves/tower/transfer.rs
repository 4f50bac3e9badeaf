//! The two ways of carrying a pile across three pegs that the towers are built from.

use super::{Move, Peg};
use std::iter::from_fn;

/// The classic moves for `disks <= 128` disks, as `[from, spare, to]`.
///
/// ```
/// use puzzle_core::tower::{Peg::*, classic};
///
/// let disks: Vec<u8> = classic(3, [A, B, C]).map(|step| step.disk).collect();
/// assert_eq!(disks, [1, 2, 1, 3, 1, 2, 1]);
/// ```
pub fn classic(disks: u8, pegs: [Peg; 3]) -> impl Iterator<Item = Move> {
    let count = u128::MAX.checked_shr(128 - u32::from(disks)).unwrap_or(0);
    (1..=count).map(move |number| classic_move(disks, pegs, number))
}

/// Move `number` of [`classic`], counted from 1, without the moves before it.
///
/// ```
/// use puzzle_core::tower::{Peg::*, classic_move};
///
/// assert_eq!(classic_move(64, [A, B, C], 1 << 63).to_string(), "disk 64 A -> C");
/// ```
pub fn classic_move(disks: u8, pegs: [Peg; 3], number: u128) -> Move {
    // Disk d makes the moves numbered 2^(d-1) times an odd number.
    let disk = number.trailing_zeros() as u8 + 1;
    let earlier = ((number >> (disk - 1) >> 1) % 3) as usize;
    // Each disk circles the pegs one way: the largest backwards, the next forwards, and so on.
    let stride = if (disks - disk) % 2 == 0 { 2 } else { 1 };
    Move { disk, from: pegs[earlier * stride % 3], to: pegs[(earlier + 1) * stride % 3] }
}

/// The shortest way between two of A, B and C when a disk may only move to a neighbouring peg.
///
/// ```
/// use puzzle_core::tower::{Peg::*, by_neighbours};
///
/// assert_eq!(by_neighbours(3, A, C).count(), 26);
/// ```
pub fn by_neighbours(disks: u8, from: Peg, to: Peg) -> impl Iterator<Item = Move> {
    enum Task {
        Pile(u8, Peg, Peg),
        Disk(Move),
    }
    // The recursion as a stack of what is still to do, with the next task last.
    let mut tasks = vec![Task::Pile(disks, from, to)];
    from_fn(move || {
        loop {
            let (disk, from, to) = match tasks.pop()? {
                Task::Disk(step) => return Some(step),
                Task::Pile(0, ..) => continue,
                Task::Pile(disks, from, to) => (disks, from, to),
            };
            let rest = |from, to| Task::Pile(disk - 1, from, to);
            let largest = |from, to| Task::Disk(Move { disk, from, to });
            if from == Peg::B || to == Peg::B {
                let aside = if from == Peg::A || to == Peg::A { Peg::C } else { Peg::A };
                tasks.extend(
                    [rest(from, aside), largest(from, to), rest(aside, to)].into_iter().rev(),
                );
            } else {
                let (first, second) = (largest(from, Peg::B), largest(Peg::B, to));
                tasks.extend(
                    [rest(from, to), first, rest(to, from), second, rest(from, to)]
                        .into_iter()
                        .rev(),
                );
            }
        }
    })
}
