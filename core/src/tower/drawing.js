// Draws the pegs and the disks. Each peg's whole column is a button.
/* global addElement, PEG_NAMES */
/* exported drawTower */

/** The top of the base, and the most that a pile rises above it, in percent of the board. */
const FLOOR = 10;
const TALLEST_PILE = 72;

/**
 * @param {HTMLElement} stage
 * @param {TowerData} data
 */
function drawTower(stage, { pegs, disks, watched }) {
  const board = addElement(stage, "div", watched ? "tower watching" : "tower");
  const thickness = Math.min(TALLEST_PILE / disks, 10);
  const pegHeight = Math.max(disks * thickness + 6, 55);
  const abovePegs = `${FLOOR + pegHeight + 1}%`;
  /** @param {number} peg */
  const middleOf = (peg) => `${((peg + 0.5) * 100) / pegs}%`;

  const buttons = Array.from({ length: pegs }, (_, peg) => {
    const button = addElement(board, "button", "column");
    button.setAttribute("aria-label", `peg ${PEG_NAMES[peg]}`);
    Object.assign(button.style, { left: middleOf(peg), width: `${100 / pegs}%` });
    return button;
  });
  const picture = addElement(board, "div", "picture");
  picture.setAttribute("aria-hidden", "true");
  addElement(picture, "div", "base");
  for (let peg = 0; peg < pegs; peg++) {
    const left = middleOf(peg);
    Object.assign(addElement(picture, "div", "peg").style, { left, height: `${pegHeight}%` });
    addElement(picture, "div", "peg-name", PEG_NAMES[peg]).style.left = left;
  }
  const drawn = Array.from({ length: disks }, (_, index) => {
    const size = disks > 1 ? index / (disks - 1) : 0.6;
    const label = disks <= 20 ? String(index + 1) : "";
    const element = addElement(picture, "div", index + 1 === watched ? "disk watched" : "disk", label);
    element.style.width = `${(24 + 66 * size) / pegs}%`;
    element.style.height = `${thickness}%`;
    element.style.fontSize = `min(${thickness * 0.6}cqh, 4cqw)`;
    element.style.setProperty("--hue", String(10 + 250 * size));
    return element;
  });
  /** @type {Animation | undefined} */
  let flight;

  /**
   * @param {number[][]} piles
   * @param {number} picked The peg whose top disk is lifted, or -1.
   * @param {number} moved The disk to mark, or 0.
   * @param {number} duration How long that disk flies, in milliseconds.
   */
  function show(piles, picked, moved, duration) {
    flight?.cancel();
    /** @param {HTMLElement} element */
    const placeOf = ({ style }) => ({ left: style.left, bottom: style.bottom });
    const before = moved > 0 && placeOf(drawn[moved - 1]);
    piles.forEach((pile, peg) => {
      buttons[peg].setAttribute("aria-pressed", String(peg === picked));
      buttons[peg].title = pile.length > 0 ? `Disk ${pile.at(-1)} is on top` : "Empty";
      pile.forEach((disk, level) => {
        const isLifted = peg === picked && level === pile.length - 1;
        const bottom = isLifted ? abovePegs : `${FLOOR + level * thickness}%`;
        Object.assign(drawn[disk - 1].style, { left: middleOf(peg), bottom });
        drawn[disk - 1].classList.toggle("moved", disk === moved);
      });
    });
    if (!before || duration === 0) return;
    const after = placeOf(drawn[moved - 1]);
    const path = [before, { ...before, bottom: abovePegs }, { ...after, bottom: abovePegs }, after];
    flight = drawn[moved - 1].animate(path, { duration, easing: "ease-in-out" });
  }

  return { board, buttons, show };
}
