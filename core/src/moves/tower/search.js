// The shortest way from any position, by a breadth-first search over the tower's rule.
/* global brokenRule, letterOf */
/* exported MOST_SEARCHED, Search */

/** Four pegs give this many disks a million positions. */
const MOST_SEARCHED = 10;

/**
 * A position has two bits for each disk's peg, above one that is set while the largest is raised.
 * A move is the bits that it flips, times 16, plus 4 * from + to.
 */
class Search {
  /** @param {TowerData} data */
  constructor(data) {
    /** @type {TowerData} */
    this.data = data;
    /** The lower bit of every disk. */
    this.eachDisk = ((4 ** data.disks - 1) / 3) * 2;
    this.goal = (data.pegs - 1) * this.eachDisk;
    /** @type {number[][]} The rule looks only at the disks on top, so it is asked once for each set. */
    this.movesByTops = new Array(2 << (4 * data.pegs));
    /** For each position, 4 * from + to of a move toward the goal. */
    const bestRoute = (this.bestRoute = new Uint8Array(2 << (2 * data.disks)));
    // Every move can be taken back, so the way out from the goal is the way to it.
    const queue = new Int32Array(bestRoute.length).fill(this.goal, 0, 1);
    for (let done = 0, found = 1; done < found; done++) {
      const moves = this.movesFrom(queue[done]);
      for (let at = 0; at < moves.length; at++) {
        const after = queue[done] ^ (moves[at] >> 4);
        if (bestRoute[after]) continue;
        bestRoute[after] = 4 * (moves[at] & 3) + ((moves[at] >> 2) & 3);
        queue[found++] = after;
      }
    }
  }

  /**
   * @param {number} position
   * @returns {number[]}
   */
  movesFrom(position) {
    const { pegs, disks } = this.data;
    let tops = 0;
    for (let peg = 0; peg < pegs; peg++) {
      const differing = position ^ (peg * this.eachDisk);
      const here = ~(differing | (differing >> 1)) & this.eachDisk;
      const isRaisedHere = position & 1 && position >> (2 * disks - 1) === peg;
      tops |= (isRaisedHere ? disks : (32 - Math.clz32(here & -here)) >> 1) << (4 * peg);
    }
    return (this.movesByTops[2 * tops + (position & 1)] ??= this.legalMoves(tops, position & 1));
  }

  /**
   * @param {number} tops Four bits for each peg's top disk, or 0.
   * @param {number} raised The position's lowest bit.
   * @returns {number[]}
   */
  legalMoves(tops, raised) {
    const { data } = this;
    const moves = [];
    for (let route = 0; route < 16; route++) {
      const [from, to] = [route >> 2, route & 3];
      const [disk, below] = [from, to].map((peg) => (tops >> (4 * peg)) & 15);
      const isMove = from !== to && to < data.pegs && disk > 0;
      if (!isMove || brokenRule(data, Math.abs(from - to), disk, below, raised === 1)) continue;
      const raising = disk === data.disks ? raised ^ Number(below > 0) : 0;
      moves.push(16 * (((from ^ to) << (2 * disk - 1)) | raising) + route);
    }
    return moves;
  }

  /**
   * The letters of a shortest way to the goal.
   * @param {number[][]} piles
   * @param {boolean} isRaised
   */
  wayFrom(piles, isRaised) {
    let [position, way] = [Number(isRaised), ""];
    piles.forEach((pile, peg) => pile.forEach((disk) => (position |= peg << (2 * disk - 1))));
    while (position !== this.goal) {
      const route = this.bestRoute[position];
      position ^= (this.movesFrom(position).find((move) => move % 16 === route) ?? 0) >> 4;
      way += letterOf(route >> 2, route & 3);
    }
    return way;
  }
}
