// A tower's piles, its rule, and the way taken. It solves nothing: off the solution that the
// Rust side wrote down, the way on is back along the detour.
/* exported TowerPlay, PEG_NAMES */

/**
 * @typedef {object} TowerData
 * @property {number} pegs
 * @property {number} disks
 * @property {number} watched The disk to highlight, or 0.
 * @property {string} moves One letter each: "a" + 4 * from + to.
 * @property {boolean} [neighbours] A disk may only move to a neighbouring peg.
 * @property {boolean} [largestOnTop] The largest disk may lie on smaller ones.
 */

/** @typedef {{disk: number, from: number, to: number}} Move */
/** @typedef {{from: number, to: number, then?: WayBack}} WayBack */

/**
 * @typedef {object} Progress
 * @property {number} along How many of the solution's moves are made.
 * @property {WayBack} [wayBack] The moves that lead back to the solution.
 * @property {number} left How many moves are still to make.
 * @property {number} watchedMade
 * @property {number} watchedLeft
 */

const PEG_NAMES = "ABCD";

class TowerPlay {
  /** @param {TowerData} data */
  constructor(data) {
    this.data = data;
    /** @type {number[][]} The disks on each peg, from the bottom up. */
    this.piles = Array.from({ length: data.pegs }, () => []);
    for (let disk = data.disks; disk > 0; disk--) this.piles[0].push(disk);
    const watchedLeft = data.watched ? 1 << (data.disks - data.watched) : 0;
    /** @type {Progress} */
    this.progress = { along: 0, left: data.moves.length, watchedMade: 0, watchedLeft };
    /** @type {{move: Move, before: Progress}[]} */
    this.history = [];
  }

  /**
   * The disk on top, or 0.
   * @param {number} peg
   */
  topOf(peg) {
    return this.piles[peg].at(-1) ?? 0;
  }

  /** @returns {Move | undefined} */
  get next() {
    const { along, wayBack, left } = this.progress;
    const code = this.data.moves.charCodeAt(along) - "a".charCodeAt(0);
    const { from, to } = wayBack ?? { from: code >> 2, to: code & 3 };
    return left > 0 ? { disk: this.topOf(from), from, to } : undefined;
  }

  /**
   * The rule that forbids a move, or "".
   * @param {Move} move
   */
  objection({ disk, from, to }) {
    const { disks, neighbours, largestOnTop } = this.data;
    const below = this.topOf(to);
    if (neighbours && Math.abs(from - to) > 1) return "A disk may only move to a neighbouring peg.";
    if (below === disks && this.piles[to].length > 1) {
      return "Nothing may be put on the largest disk while it lies on smaller ones.";
    }
    if (below === 0 || below > disk || (largestOnTop && disk === disks)) return "";
    const which = largestOnTop ? "only the largest disk may" : "no disk may";
    return `Disk ${disk} cannot go on disk ${below}: ${which} lie on a smaller one.`;
  }

  /** @param {Move} move A legal one. */
  make(move) {
    const { disk, from, to } = move;
    const [before, next] = [this.progress, this.next];
    const isOnTheWay = next?.from === from && next.to === to;
    const change = isOnTheWay ? -1 : 1;
    const watched = Number(disk === this.data.watched);
    this.history.push({ move, before });
    this.piles[from].pop();
    this.piles[to].push(disk);
    this.progress = {
      along: before.along + Number(isOnTheWay && !before.wayBack),
      wayBack: isOnTheWay ? before.wayBack?.then : { from: to, to: from, then: before.wayBack },
      left: before.left + change,
      watchedMade: before.watchedMade + watched,
      watchedLeft: before.watchedLeft + watched * change,
    };
    // A way of one's own to the goal counts too.
    const goal = this.piles[this.data.pegs - 1];
    if (goal.length === this.data.disks && goal[0] === this.data.disks) {
      Object.assign(this.progress, { along: this.data.moves.length, wayBack: undefined, left: 0, watchedLeft: 0 });
    }
  }

  /**
   * Makes or undoes moves, and returns the last as the disk travelled.
   * @param {number} step
   * @returns {Move | undefined}
   */
  seek(step) {
    let last;
    while (this.history.length < step && (last = this.next)) this.make(last);
    for (const { move, before } of this.history.splice(step).reverse()) {
      this.piles[move.to].pop();
      this.piles[move.from].push(move.disk);
      this.progress = before;
      last = { disk: move.disk, from: move.to, to: move.from };
    }
    return last;
  }
}
