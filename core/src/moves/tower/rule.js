// A tower's rule, and how its moves are spelt.
/* exported PEG_NAMES, brokenRule, letterOf, pegsOf */

/**
 * @typedef {object} TowerData
 * @property {number} pegs
 * @property {number} disks
 * @property {number} watched The disk to highlight, or 0.
 * @property {string} moves The listed solution, one letter a move.
 * @property {boolean} neighbours A disk may only move to a neighbouring peg.
 * @property {boolean} largestOnTop The largest disk may lie on smaller ones.
 */

const PEG_NAMES = "ABCD";

/**
 * @param {number} from
 * @param {number} to
 */
const letterOf = (from, to) => String.fromCharCode("a".charCodeAt(0) + 4 * from + to);

/** @param {string} letter */
function pegsOf(letter) {
  const code = letter.charCodeAt(0) - "a".charCodeAt(0);
  return { from: code >> 2, to: code & 3 };
}

/**
 * The rule that forbids a move, if any.
 * @param {TowerData} data
 * @param {number} distance How many pegs the disk travels.
 * @param {number} disk
 * @param {number} below The disk that it would lie on, or 0.
 * @param {boolean} isRaised Whether the largest disk lies on smaller ones.
 */
function brokenRule(data, distance, disk, below, isRaised) {
  if (data.neighbours && distance > 1) return "tooFar";
  if (isRaised && below === data.disks) return "ontoRaised";
  if (below === 0 || below > disk) return undefined;
  if (!data.largestOnTop) return "ontoSmaller";
  return disk === data.disks ? undefined : "notLargest";
}
