// A tower's piles, the moves that led there, and the way on.
/* global MOST_SEARCHED, letterOf, pegsOf, Search */
/* exported TowerPlay */

/** @typedef {{disk: number, from: number, to: number}} Move */

/**
 * @typedef {object} Way All moves from the start to the goal.
 * @property {string} moves
 * @property {number} forkedAt The step at which a move by hand left the way before it.
 * @property {number} shortestFrom From this step on, no way to the goal is shorter.
 * @property {number} watchedMoves
 */

/** @param {TowerData} data */
const startingPiles = ({ pegs, disks }) =>
  Array.from({ length: pegs }, (_, peg) => Array.from({ length: peg ? 0 : disks }, (_, level) => disks - level));

/**
 * Moves the top disk, and returns it.
 * @param {number[][]} piles
 * @param {{from: number, to: number}} pegs
 */
function shift(piles, { from, to }) {
  const disk = piles[from].pop() ?? 0;
  piles[to].push(disk);
  return disk;
}

class TowerPlay {
  /** @param {TowerData} data */
  constructor(data) {
    this.data = data;
    /** The disks on each peg, from the bottom up. */
    this.piles = startingPiles(data);
    this.step = 0;
    this.watchedMade = 0;
    const watchedMoves = data.watched ? 1 << (data.disks - data.watched) : 0;
    /** @type {Way[]} The listed solution, and then each way that replaced the one before. */
    this.ways = [{ moves: data.moves, forkedAt: -1, shortestFrom: 0, watchedMoves }];
    /** @type {Search | undefined} Made when it is first needed, so that the page opens at once. */
    this.search = undefined;
  }

  get way() {
    return this.ways[this.ways.length - 1];
  }

  get isRaised() {
    return this.piles.some((pile) => pile.indexOf(this.data.disks) > 0);
  }

  /**
   * The disk on top, or 0.
   * @param {number} peg
   */
  topOf(peg) {
    return this.piles[peg].at(-1) ?? 0;
  }

  /** @returns {Move} Not asked at the goal. */
  get next() {
    const pegs = pegsOf(this.way.moves[this.step]);
    return { disk: this.topOf(pegs.from), ...pegs };
  }

  /** @returns {Move | undefined} */
  get last() {
    if (this.step === 0) return undefined;
    const pegs = pegsOf(this.way.moves[this.step - 1]);
    return { disk: this.topOf(pegs.to), ...pegs };
  }

  /** @param {number} step */
  seek(step) {
    while (this.step !== step) {
      const change = Math.sign(step - this.step);
      const { from, to } = pegsOf(this.way.moves[this.step + Math.min(change, 0)]);
      const disk = shift(this.piles, change > 0 ? { from, to } : { from: to, to: from });
      if (disk === this.data.watched) this.watchedMade += change;
      this.step += change;
    }
  }

  /** Drops the moves by hand that lie ahead. */
  forget() {
    while (this.way.forkedAt >= this.step) this.ways.pop();
  }

  /** @param {Move} move A legal one. */
  make({ from, to }) {
    this.forget();
    const [{ step, way }, letter] = [this, letterOf(from, to)];
    if (letter !== way.moves[step]) {
      const made = way.moves.slice(0, step) + letter;
      this.ways.push({ ...way, moves: made, forkedAt: step });
      this.seek(step + 1);
      const shortest = this.shortestWay();
      // Where none is known, the way on leads back along the detour.
      this.way.moves += shortest ?? letterOf(to, from) + way.moves.slice(step);
      this.way.shortestFrom = shortest === undefined ? Math.max(way.shortestFrom, step) + 2 : 0;
      this.way.watchedMoves = this.countWatchedMoves();
    }
    this.seek(step + 1);
  }

  /** The rest of the listed solution if it passes here, or else what a search finds. */
  shortestWay() {
    const { data, piles } = this;
    const listed = startingPiles(data);
    /** @param {number[]} pile @param {number} peg */
    const isSame = (pile, peg) => pile.length === piles[peg].length && pile.every((disk, at) => disk === piles[peg][at]);
    for (let step = 0; step <= data.moves.length; step++) {
      if (step > 0) shift(listed, pegsOf(data.moves[step - 1]));
      if (listed.every(isSame)) return data.moves.slice(step);
    }
    if (data.disks > MOST_SEARCHED) return undefined;
    return (this.search ??= new Search(data)).wayFrom(piles, this.isRaised);
  }

  countWatchedMoves() {
    const { data, way } = this;
    const piles = startingPiles(data);
    return data.watched && [...way.moves].filter((letter) => shift(piles, pegsOf(letter)) === data.watched).length;
  }
}
