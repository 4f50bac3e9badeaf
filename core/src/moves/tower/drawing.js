// Draws the pegs and the disks. Each peg's whole column is a button.
/* global addElement, write, PEG_NAMES, TOWER_WORDS */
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
    write(button, TOWER_WORDS.peg(PEG_NAMES[peg]), "aria-label");
    Object.assign(button.style, { left: middleOf(peg), width: `${100 / pegs}%` });
    return button;
  });
  const grips = buttons.map((button) => addElement(button, "span", "grip"));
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
   * @param {object} marks
   * @param {number} marks.picked The peg whose top disk is lifted, or -1.
   * @param {number} marks.moved A disk, or 0.
   * @param {number} marks.blocking The disk that blocks a refused move, or 0.
   * @param {number} duration How long the moved disk flies, in milliseconds.
   */
  function show(piles, { picked, moved, blocking }, duration) {
    flight?.cancel();
    /** @param {HTMLElement} element */
    const placeOf = ({ style }) => ({ left: style.left, bottom: style.bottom });
    const before = moved > 0 && placeOf(drawn[moved - 1]);
    piles.forEach((pile, peg) => {
      buttons[peg].setAttribute("aria-pressed", String(peg === picked));
      write(buttons[peg], pile.length > 0 ? TOWER_WORDS.onTop(pile[pile.length - 1]) : TOWER_WORDS.empty, "title");
      grips[peg].hidden = pile.length === 0;
      grips[peg].style.height = peg === picked ? "100%" : `calc(${FLOOR + pile.length * thickness}% + 1rem)`;
      pile.forEach((disk, level) => {
        const isLifted = peg === picked && level === pile.length - 1;
        const bottom = isLifted ? abovePegs : `${FLOOR + level * thickness}%`;
        Object.assign(drawn[disk - 1].style, { left: middleOf(peg), bottom });
        drawn[disk - 1].classList.toggle("moved", disk === moved);
        drawn[disk - 1].classList.toggle("blocking", disk === blocking);
        drawn[disk - 1].classList.remove("carried");
      });
    });
    if (!before || duration === 0) return;
    const after = placeOf(drawn[moved - 1]);
    const path = [before, { ...before, bottom: abovePegs }, { ...after, bottom: abovePegs }, after];
    flight = drawn[moved - 1].animate(path, { duration, easing: "ease-in-out" });
  }

  /**
   * Holds a disk under the pointer, within the board, until the next `show`.
   * @param {number} disk
   * @param {DOMPoint} at
   */
  function carry(disk, { x, y }) {
    const { left, bottom } = board.getBoundingClientRect();
    const { style, classList } = drawn[disk - 1];
    style.left = `clamp(${style.width} / 2, ${x - left}px, 100% - ${style.width} / 2)`;
    style.bottom = `clamp(0%, ${bottom - y}px - ${thickness / 2}%, ${100 - thickness}%)`;
    classList.add("carried");
  }

  /**
   * The peg above or below a point, or -1.
   * @param {DOMPoint} at
   */
  function pegAt({ x }) {
    const { left, width } = board.getBoundingClientRect();
    return x >= left && x < left + width ? Math.floor(((x - left) / width) * pegs) : -1;
  }

  /** @param {Element} element */
  const pegOf = (element) => buttons.findIndex((button) => button.contains(element));

  return { board, pegOf, pegAt, show, carry };
}
