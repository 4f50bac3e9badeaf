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
    this.step = 0n;
    /** The start, and where each detour by hand led. From each, the way heads for the goal. */
    this.legs = [{ step: 0n, place: start }];
  }

  get total() {
    const { step, place } = this.legs[this.legs.length - 1];
    return step + sizeOf(this.goal - place);
  }

  get place() {
    return this.placeAt(this.step);
  }

  /** @param {bigint} step */
  placeAt(step) {
    const leg = this.legs.reduce((last, leg) => (leg.step <= step ? leg : last));
    return toward(leg.place, this.goal, step - leg.step);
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

  /** @param {bigint} number Counted from 1. */
  ringOfMove(number) {
    return ringBetween(this.placeAt(number - 1n), this.placeAt(number));
  }

  /** Drops the moves by hand that lie ahead. */
  forget() {
    this.legs = this.legs.filter((leg) => leg.step <= this.step);
  }

  /** @param {bigint} place One of the choices. */
  moveTo(place) {
    this.forget();
    const isDetour = sizeOf(this.goal - place) > sizeOf(this.goal - this.place);
    this.step++;
    if (isDetour) this.legs.push({ step: this.step, place });
  }
}
