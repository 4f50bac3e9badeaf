//! What the towers share: pegs, moves, and how they are shown.

mod transfer;

pub use transfer::{by_neighbours, classic, classic_move};

use super::list::MoveList;
use super::{Moves, Scene};
use std::{fmt, io};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Peg {
    A,
    B,
    C,
    D,
}

/// Disk 1 is the smallest.
#[derive(Clone, Copy)]
pub struct Move {
    pub disk: u8,
    pub from: Peg,
    pub to: Peg,
}

impl Move {
    /// Which pegs it joins, as one of 0..16.
    fn route(self) -> u8 {
        self.from as u8 * 4 + self.to as u8
    }
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "disk {} {:?} -> {:?}", self.disk, self.from, self.to)
    }
}

/// A page spells out every move, one byte each.
const MOST_PAGE_MOVES: usize = 200_000;

type Numbered = Box<dyn Iterator<Item = (u128, Move)>>;

/// The moves that carry a tower from peg A to the last peg.
///
/// ```
/// use puzzle_core::Moves;
/// use puzzle_core::tower::{Peg, Tower, classic};
///
/// let tower = |disks| Box::new(Tower::new(disks, Peg::C, classic(disks, [Peg::A, Peg::B, Peg::C])));
/// assert!(tower(3).scene().is_ok());
/// assert!(tower(64).scene().is_err(), "too many moves for a page");
/// ```
pub struct Tower {
    disks: u8,
    last_peg: Peg,
    moves: Box<dyn Iterator<Item = Move>>,
    watched: Option<(u8, Numbered)>,
    neighbours_only: bool,
    largest_on_top: bool,
}

impl Tower {
    pub fn new(disks: u8, last_peg: Peg, moves: impl Iterator<Item = Move> + 'static) -> Self {
        Tower {
            disks,
            last_peg,
            moves: Box::new(moves),
            watched: None,
            neighbours_only: false,
            largest_on_top: false,
        }
    }

    /// On the page, a disk moved by hand may only go to a neighbouring peg.
    pub fn with_neighbours_only(self) -> Self {
        Tower { neighbours_only: true, ..self }
    }

    /// On the page, the largest disk may be put on smaller ones, but nothing on it while it is.
    pub fn with_largest_on_top(self) -> Self {
        Tower { largest_on_top: true, ..self }
    }

    /// Singles out `disk`. Only its `moves` are listed, each with its number among all the moves.
    pub fn watching(self, disk: u8, moves: impl Iterator<Item = (u128, Move)> + 'static) -> Self {
        Tower { watched: Some((disk, Box::new(moves))), ..self }
    }
}

impl Moves for Tower {
    fn list(mut self: Box<Self>, list: &mut MoveList) -> io::Result<()> {
        // There are few different moves, so each is put into words only once.
        let mut texts = vec![[const { None }; 16]; usize::from(self.disks) + 1];
        let mut push = |list: &mut MoveList, step: Move| {
            let text = &mut texts[usize::from(step.disk)][usize::from(step.route())];
            list.push(text.get_or_insert_with(|| step.to_string()).as_bytes())
        };
        match self.watched {
            None => self.moves.try_for_each(|step| push(list, step)),
            Some((_, mut moves)) => moves.try_for_each(|(number, step)| {
                list.jump_to(number);
                push(list, step)
            }),
        }
    }

    fn scene(self: Box<Self>) -> Result<Scene, String> {
        let letters = self.moves.map(|step| char::from(b'a' + step.route()));
        let moves: String = letters.take(MOST_PAGE_MOVES + 1).collect();
        let (disks, pegs) = (self.disks, self.last_peg as u8 + 1);
        if moves.len() > MOST_PAGE_MOVES {
            return Err(format!(
                "a page plays at most {MOST_PAGE_MOVES} moves, and {disks} disks take more; \
                 use fewer disks, or --moves"
            ));
        }
        let watched = self.watched.map_or(0, |(disk, _)| disk);
        let Tower { neighbours_only: near, largest_on_top: on_top, .. } = *self;
        let rules = format!(r#""neighbours":{near},"largestOnTop":{on_top}"#);
        Ok(Scene {
            style: include_str!("scene.css"),
            script: concat!(
                include_str!("words.js"),
                include_str!("rule.js"),
                include_str!("search.js"),
                include_str!("play.js"),
                include_str!("drawing.js"),
                include_str!("scene.js")
            ),
            data: format!(
                r#"{{"pegs":{pegs},"disks":{disks},"watched":{watched},"moves":"{moves}",{rules}}}"#
            ),
        })
    }
}
