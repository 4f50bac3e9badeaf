// What a tower's page says, in English and in Simplified Chinese.
/* exported TOWER_WORDS */

/** @satisfies {Phrasebook} */
const TOWER_WORDS = {
  name: (disks) => [disks === 1 ? "1 disk" : `${disks} disks`, `${disks} 个盘子`],
  nameWithK: (disks, k) => [`${disks} ${disks === 1 ? "disk" : "disks"}, k = ${k}`, `${disks} 个盘子，k = ${k}`],
  hint: [
    "Drag a disk, or pick a peg and then another. The arrow marks the disk that moved.",
    "拖动盘子，或者先后点两根柱子。箭头指向刚移动的盘子。",
  ],
  keys: ["A peg's letter picks it, and Esc puts the disk back.", "按柱子的字母键即可选中它，按 Esc 放回盘子。"],
  peg: (peg) => [`peg ${peg}`, `${peg} 柱`],
  onTop: (disk) => [`Disk ${disk} is on top`, `最上面是 ${disk} 号盘`],
  empty: ["Empty", "空柱"],
  moved: (disk, from, to) => [`Disk ${disk} moved from ${from} to ${to}.`, `${disk} 号盘从 ${from} 移到了 ${to}。`],
  movedBack: (disk, to, from) => [
    `Disk ${disk} moved back from ${from} to ${to}.`,
    `${disk} 号盘从 ${from} 退回了 ${to}。`,
  ],
  move: (disk, from, to) => [`move disk ${disk} from ${from} to ${to}`, `把 ${disk} 号盘从 ${from} 移到 ${to}`],
  tally: (disk, made, all) => [`Moves of disk ${disk}: ${made} of ${all}`, `${disk} 号盘已移动 ${made} 次，共 ${all} 次`],
  tallyAtMost: (disk, made, all) => [
    `Moves of disk ${disk}: ${made} of ${all} by this way`,
    `${disk} 号盘已移动 ${made} 次，照此走法共 ${all} 次`,
  ],
  noDisk: (peg) => [`Peg ${peg} has no disk to pick up.`, `${peg} 柱上没有盘子可拿。`],
  tooFar: () => ["A disk may only move to a neighbouring peg.", "盘子只能移到相邻的柱子上。"],
  ontoRaised: () => [
    "Nothing may be put on the largest disk while it lies on smaller ones.",
    "最大的盘子压在小盘上时，它上面不能再放盘子。",
  ],
  ontoSmaller: (disk, below) => [
    `Disk ${disk} cannot go on disk ${below}: no disk may lie on a smaller one.`,
    `${disk} 号盘不能放到 ${below} 号盘上：大盘不能压在小盘上。`,
  ],
  notLargest: (disk, below) => [
    `Disk ${disk} cannot go on disk ${below}: only the largest disk may lie on a smaller one.`,
    `${disk} 号盘不能放到 ${below} 号盘上：只有最大的盘子可以压在小盘上。`,
  ],
};
