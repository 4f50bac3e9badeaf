//! Replays a `--moves` list, knowing only the rules.

use super::rules::{Tower, ring_moves};

#[derive(Debug, PartialEq)]
pub enum Foul {
    /// This line is malformed, misnumbered or against the rules.
    Illegal(usize),
    Unfinished,
}

/// The number of moves, if `play` allows each and they end at `goal`.
fn replay<P: PartialEq>(
    mut position: P,
    goal: P,
    list: &str,
    play: impl Fn(&P, &str) -> Option<P>,
) -> Result<usize, Foul> {
    for (line, number) in list.split_inclusive('\n').zip(1..) {
        let text =
            line.strip_prefix(&format!("no.{number}: ")).and_then(|rest| rest.strip_suffix('\n'));
        position = text.and_then(|text| play(&position, text)).ok_or(Foul::Illegal(number))?;
    }
    if position == goal { Ok(list.lines().count()) } else { Err(Foul::Unfinished) }
}

pub fn replay_tower(rules: Tower, disks: u8, list: &str) -> Result<usize, Foul> {
    replay(rules.start(disks), rules.goal(disks), list, |pegs, text| {
        let ["disk", disk, from, "->", to] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let peg = |name| ["A", "B", "C", "D"].iter().position(|&peg| peg == name);
        let (from, to) = (peg(from)?, peg(to)?);
        rules.play(pegs, from, to).filter(|after| after[to].last().unwrap().to_string() == disk)
    })
}

pub fn replay_rings(from: &str, to: &str, list: &str) -> Result<usize, Foul> {
    replay(from.to_string(), to.to_string(), list, |state, text| {
        ring_moves(state).into_iter().find(|next| next == text)
    })
}
