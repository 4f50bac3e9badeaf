// Draws a tower and replays the moves that the Rust side wrote down. It solves nothing.
/* global startPlayer, addElement */

/**
 * @typedef {object} TowerData
 * @property {number} pegs
 * @property {number} disks
 * @property {number} watched The disk to highlight, or 0.
 * @property {string} moves One letter each: "a" + 4 * from + to.
 */

const PEG_NAMES = "ABCD";
/** The top of the base, and the most that a pile rises above it, in percent of the board. */
const FLOOR = 10;
const TALLEST_PILE = 72;

/**
 * @param {HTMLElement} stage
 * @param {TowerData} data
 * @returns {Scene}
 */
function towerScene(stage, { pegs, disks, watched, moves }) {
  const board = addElement(stage, "div", watched ? "tower watching" : "tower");
  board.setAttribute("role", "img");
  board.setAttribute("aria-label", `A tower on ${pegs} pegs`);
  const thickness = Math.min(TALLEST_PILE / disks, 10);
  const pegHeight = Math.max(disks * thickness + 6, 55);
  /** @param {number} peg */
  const middleOf = (peg) => `${((peg + 0.5) * 100) / pegs}%`;

  addElement(board, "div", "base");
  for (let peg = 0; peg < pegs; peg++) {
    const left = middleOf(peg);
    Object.assign(addElement(board, "div", "peg").style, { left, height: `${pegHeight}%` });
    addElement(board, "div", "peg-name", PEG_NAMES[peg]).style.left = left;
  }
  const drawn = Array.from({ length: disks }, (_, index) => {
    const size = disks > 1 ? index / (disks - 1) : 0.6;
    const label = disks <= 20 ? String(index + 1) : "";
    const element = addElement(board, "div", index + 1 === watched ? "disk watched" : "disk", label);
    element.style.width = `${(24 + 70 * size) / pegs}%`;
    element.style.height = `${thickness}%`;
    element.style.fontSize = `min(${thickness * 0.6}cqh, 4cqw)`;
    element.style.setProperty("--hue", String(10 + 250 * size));
    return element;
  });

  /** @type {number[][]} The disks on each peg, from the bottom up. */
  const piles = Array.from({ length: pegs }, () => []);
  for (let disk = disks; disk > 0; disk--) piles[0].push(disk);
  let step = 0;
  let watchedMoves = 0;
  /** @type {Animation | undefined} */
  let flight;

  /** @param {number} index */
  function route(index) {
    const code = moves.charCodeAt(index) - "a".charCodeAt(0);
    return { from: code >> 2, to: code & 3 };
  }

  /** @param {number} peg */
  const topOf = (peg) => piles[peg][piles[peg].length - 1];

  /**
   * Makes the next move, or undoes the last. Returns the disk that moved.
   * @param {boolean} forward
   */
  function advance(forward) {
    const { from, to } = route(forward ? step++ : --step);
    const [source, target] = forward ? [from, to] : [to, from];
    const disk = topOf(source);
    piles[source].pop();
    piles[target].push(disk);
    if (disk === watched) watchedMoves += forward ? 1 : -1;
    return disk;
  }

  function draw() {
    piles.forEach((pile, peg) =>
      pile.forEach((disk, level) => {
        const place = { left: middleOf(peg), bottom: `${FLOOR + level * thickness}%` };
        Object.assign(drawn[disk - 1].style, place);
      }),
    );
  }

  /** @type {Scene["seek"]} */
  function seek(wanted, duration) {
    flight?.cancel();
    const target = Number(wanted);
    let disk = 0;
    while (step !== target) disk = advance(step < target);
    const element = drawn[disk - 1];
    const before = { left: element.style.left, bottom: element.style.bottom };
    draw();
    if (duration === 0) return;
    const after = { left: element.style.left, bottom: element.style.bottom };
    const bottom = `${FLOOR + pegHeight + 1}%`;
    const path = [before, { ...before, bottom }, { ...after, bottom }, after];
    flight = element.animate(path, { duration, easing: "ease-in-out" });
  }

  draw();
  return {
    name: `${disks} ${disks === 1 ? "disk" : "disks"}${watched ? `, k = ${watched}` : ""}`,
    step: () => BigInt(step),
    total: () => BigInt(moves.length),
    seek,
    lastMove() {
      const { from, to } = route(step - 1);
      return `Disk ${topOf(to)} moved from ${PEG_NAMES[from]} to ${PEG_NAMES[to]}.`;
    },
    tally: () => (watched ? `Moves of disk ${watched}: ${watchedMoves} of ${1 << (disks - watched)}` : ""),
  };
}

startPlayer(towerScene);
