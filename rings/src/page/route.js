// The rings' positions, and the way taken through them.
// All positions lie on one path, and a position is the Gray code of its place on it.
/* exported Route */

/** @param {bigint} value */
const sizeOf = (value) => (value < 0n ? -value : value);

/**
 * The place `count` moves from `from`, in the direction of `to`.
 * @param {bigint} from
 * @param {bigint} to
 * @param {bigint} count
 */
const toward = (from, to, count) => (to > from ? from + count : from - count);

/**
 * One bit for each ring on the bar, with ring 1 lowest.
 * @param {bigint} place
 */
const ringsOn = (place) => place ^ (place >> 1n);

/**
 * The ring that moves between two neighbouring places.
 * @param {bigint} place
 * @param {bigint} neighbour
 */
const ringBetween = (place, neighbour) => (ringsOn(place) ^ ringsOn(neighbour)).toString(2).length;

class Route {
  /**
   * @param {number} rings
   * @param {bigint} start
   * @param {bigint} goal
   */
  constructor(rings, start, goal) {
    this.rings = rings;
    this.goal = goal;
    this.place = start;
    this.step = 0n;
    /** @type {bigint[]} Where each straight stretch of the way so far began. */
    this.corners = [];
  }

  get total() {
    return this.step + sizeOf(this.goal - this.place);
  }

  /** @param {number} ring */
  isOn(ring) {
    return ((ringsOn(this.place) >> BigInt(ring - 1)) & 1n) === 1n;
  }

  /** @returns {Map<number, bigint>} Each ring that can move, and the place it leads to. */
  get choices() {
    const beside = [this.place - 1n, this.place + 1n];
    const places = beside.filter((place) => place >= 0n && place < 1n << BigInt(this.rings));
    return new Map(places.map((place) => [ringBetween(this.place, place), place]));
  }

  /** The ring that moved last, or 0 at step 0. */
  get lastRing() {
    const corner = this.corners.at(-1);
    return corner === undefined ? 0 : ringBetween(this.place, toward(this.place, corner, 1n));
  }

  /** The ring that moves next on the shortest way. There is none at the goal. */
  get nextRing() {
    return ringBetween(this.place, toward(this.place, this.goal, 1n));
  }

  /** @param {bigint} place */
  walkTo(place) {
    const corner = this.corners.at(-1);
    const goesStraightOn = corner !== undefined && corner < this.place === this.place < place;
    if (!goesStraightOn) this.corners.push(this.place);
    this.step += sizeOf(place - this.place);
    this.place = place;
  }

  /**
   * Forward is the shortest way to the goal. Backward retraces the way taken, and forgets it.
   * @param {bigint} step
   */
  seek(step) {
    if (step > this.step) this.walkTo(toward(this.place, this.goal, step - this.step));
    while (step < this.step) {
      const corner = this.corners[this.corners.length - 1];
      const [stretch, excess] = [sizeOf(this.place - corner), this.step - step];
      const count = stretch < excess ? stretch : excess;
      this.place = toward(this.place, corner, count);
      this.step -= count;
      if (this.place === corner) this.corners.pop();
    }
  }
}
