//! A tower's answers and lists against its rules.

use super::referee::replay_tower;
use super::rules::Tower;
use super::run::*;

/// The answer, and the length of a legal list, are what the search says up to `searched` disks,
/// and what the recurrence says `beyond`.
pub fn check_tower(rules: Tower, searched: u8, beyond: impl Iterator<Item = u8>) {
    let by_search = (0..=searched).map(|disks| (disks, rules.search(disks).len()));
    let by_recurrence =
        beyond.map(|disks| (disks, expected(&[disks.into()]).trim().parse().unwrap()));
    for (disks, fewest) in by_search.chain(by_recurrence) {
        with(&disks.to_string()).success().stdout(format!("{fewest}\n"));
        let list = printed(with(&format!("--moves {disks}")));
        assert_eq!(replay_tower(rules, disks, &list), Ok(fewest), "{disks} disks");
    }
}
