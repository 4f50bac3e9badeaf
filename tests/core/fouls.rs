//! The referee must reject what the rules forbid, or the move lists' tests would show nothing.

use crate::referee::Foul::*;
use crate::referee::{replay_rings, replay_tower};
use crate::rules::{Tower, ring_moves};

#[test]
fn the_referee_rejects_what_the_rules_forbid() {
    let verdict = |rules, disks, moves: &[&str]| {
        let lines = moves.iter().zip(1..).map(|(text, at)| format!("no.{at}: disk {text}\n"));
        replay_tower(rules, disks, &lines.collect::<String>())
    };
    assert_eq!(verdict(Tower::Classic, 1, &["1 A -> C"]), Ok(1));
    assert_eq!(verdict(Tower::Neighbours, 1, &["1 A -> C"]), Err(Illegal(1)));
    assert_eq!(verdict(Tower::Neighbours, 1, &["1 A -> B"]), Err(Unfinished));
    assert_eq!(verdict(Tower::Classic, 1, &["1 A -> D"]), Err(Illegal(1)));
    assert_eq!(verdict(Tower::Classic, 2, &["2 A -> B"]), Err(Illegal(1)));
    let raise = ["1 A -> B", "2 A -> B", "2 B -> C", "1 B -> C"];
    assert_eq!(verdict(Tower::Neighbours, 2, &raise), Err(Illegal(2)));
    assert_eq!(verdict(Tower::NeighboursLargestOnTop, 2, &raise), Ok(4));
    let cover = ["1 A -> B", "1 B -> C", "2 A -> B", "3 A -> B", "1 C -> B"];
    assert_eq!(verdict(Tower::NeighboursLargestOnTop, 3, &cover), Err(Illegal(5)));
}

#[test]
fn the_referee_rejects_341_moves_that_break_the_rule() {
    // The slip: putting rings back on in the same order of moves as taking them off.
    fn one_order(rings: usize) -> Vec<usize> {
        match rings {
            0 => vec![],
            1 => vec![1],
            _ => [one_order(rings - 2), vec![rings], one_order(rings - 2), one_order(rings - 1)]
                .concat(),
        }
    }
    let (mut bits, mut illegal, mut list) = (0, 0, String::new());
    for (ring, number) in one_order(9).into_iter().zip(1..) {
        let before = format!("{bits:09b}");
        bits ^= 1 << (ring - 1);
        illegal += usize::from(!ring_moves(&before).contains(&format!("{bits:09b}")));
        list += &format!("no.{number}: {bits:09b}\n");
    }
    assert_eq!((list.lines().count(), bits, illegal), (341, 0b111111111, 81));
    assert!(matches!(replay_rings("000000000", "111111111", &list), Err(Illegal(_))));
    assert_eq!(replay_rings("00", "11", "no.1: 10\n"), Err(Unfinished));
    assert_eq!(replay_rings("0", "1", "no.2: 1\n"), Err(Illegal(1)));
}
