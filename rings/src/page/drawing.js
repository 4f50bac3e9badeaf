// Draws the bar, the rings and their stems. Ring 1 is rightmost, by the bar's tip.
/* global addElement, write, RING_WORDS */
/* exported drawRings */

/** Lengths in the drawing's own units. */
const PITCH = 60;
const HANDLE = 110;
const TIP = 60;
const HEIGHT = 480;
/** The height of the eye by which a ring on the bar hangs from its stem. */
const EYE = 66;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @returns {SVGElement}
 */
function addShape(parent, tag, attributes = {}) {
  const shape = /** @type {SVGElement} */ (document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return parent.appendChild(shape);
}

/**
 * A part's transform: lowered by `drop`, and leaning by `angle` unless it is a stem.
 * @param {SVGElement} part
 * @param {number} drop
 * @param {number} angle
 */
function pose(part, drop, angle) {
  return `translateY(${drop}px) rotate(${part.classList.contains("stem") ? 0 : angle}deg)`;
}

/**
 * Lets the arrow keys go from button to button, while Tab stops only at the last one used.
 * @param {HTMLElement} row
 */
function shareOneTabStop(row) {
  row.addEventListener("focusin", ({ target }) => {
    for (const button of row.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
  row.addEventListener("keydown", (event) => {
    const focused = /** @type {Element} */ (event.target);
    /** @type {Record<string, Element | null | undefined>} */
    const goals = {
      ArrowLeft: focused.previousElementSibling,
      ArrowRight: focused.nextElementSibling,
      Home: row.firstElementChild,
      End: row.lastElementChild,
    };
    const goal = goals[event.key];
    if (goal === undefined || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (goal instanceof HTMLElement) goal.focus();
  });
}

/**
 * @param {HTMLElement} stage
 * @param {number} count
 * @param {{on: string, off: string}} digits
 */
function drawRings(stage, count, digits) {
  const span = count * PITCH;
  const width = HANDLE + span + TIP;
  const puzzle = addElement(stage, "div", "puzzle");
  const units = { "--width": width, "--height": HEIGHT, "--pitch": PITCH, "--handle": HANDLE };
  for (const [name, value] of Object.entries(units)) puzzle.style.setProperty(name, String(value));
  puzzle.innerHTML = `<svg viewBox="0 0 ${width} ${HEIGHT}" aria-hidden="true"></svg>`;
  const svg = puzzle.children[0];

  // From far to near, so that each ring goes round both rails and the next stem.
  // The insides lie lowest, so that a ring's own metal wins a click where two overlap.
  const insides = addShape(svg, "g");
  const farHalves = addShape(svg, "g");
  const end = width - 26;
  addShape(svg, "path", { class: "bar far", d: `M66 115Q80 104 100 104H${end}a11 11 0 0 1 11 11` });
  const stems = addShape(svg, "g");
  addShape(svg, "path", { class: "bar", d: `M66 115Q80 126 100 126H${end}a11 11 0 0 0 11 -11` });
  addShape(svg, "path", { class: "grip", d: "M70 115C56 98 10 88 10 115S56 132 70 115" });
  const nearHalves = addShape(svg, "g");
  addShape(svg, "rect", { class: "plate", x: HANDLE - 36, y: 276, width: span + 12, height: 40, rx: 10 });

  const buttons = addElement(puzzle, "div", "ring-buttons");
  const state = addElement(puzzle, "div", "state");
  const rings = Array.from({ length: count }, (_, column) => {
    const ring = count - column;
    const transform = `translate(${HANDLE + column * PITCH} ${EYE})`;
    /**
     * @param {Element} layer
     * @param {string} name
     * @param {string} d
     */
    const addPart = (layer, name, d) =>
      addShape(addShape(layer, "g", { transform, "data-ring": ring }), "path", { class: name, d });
    const parts = [
      addPart(insides, "inside", "M0 0a62 25 0 0 1 124 0a62 25 0 0 1 -124 0"),
      addPart(farHalves, "ring far", "M0 0a62 25 0 0 1 124 0"),
      addPart(stems, "stem", "M0 3a5 5 0 1 1 .1 0V256a4 4 0 1 1 -.1 0"),
      addPart(nearHalves, "ring", "M0 0a62 25 0 0 0 124 0"),
    ];
    const button = addElement(buttons, "button", "");
    write(button, RING_WORDS.ring(ring), "aria-label");
    button.tabIndex = ring === 1 ? 0 : -1;
    button.dataset.ring = String(ring);
    addElement(button, "span", "", String(ring));
    const digit = addElement(state, "span", "");
    /** @type {Animation[]} Kept here, since asking a part for its own forces a layout. */
    let swings = [];
    /** @type {Words} */
    let shownTitle = "";

    /**
     * @param {boolean} on
     * @param {boolean} movable
     * @param {number} duration
     */
    function show(on, movable, duration) {
      const text = on ? digits.on : digits.off;
      const title = RING_WORDS[`${on ? "on" : "off"}And${movable ? "Free" : "Held"}`];
      if (shownTitle === title) return;
      shownTitle = title;
      write(button, title, "title");
      for (const marked of [button, ...parts]) marked.classList.toggle("movable", movable);
      if (digit.textContent === text) return;
      digit.textContent = text;
      for (const swing of swings) swing.cancel();
      swings = parts.flatMap((part) => {
        const before = part.style.transform;
        part.style.transform = on ? pose(part, 0, 52) : pose(part, 104, 36);
        // A ring swings up flat over the bar, and passes between the rails.
        const path = [before, pose(part, -22, 12), part.style.transform];
        return duration > 0 ? part.animate({ transform: path }, { duration, easing: "ease-in-out" }) : [];
      });
    }
    return show;
  });

  /**
   * Scrolls no farther than it takes to show a ring.
   * @param {number} ring
   */
  function reveal(ring) {
    const unit = stage.scrollWidth / width;
    const stem = HANDLE + (count - ring) * PITCH;
    const least = (stem + PITCH + TIP) * unit - stage.clientWidth;
    stage.scrollLeft = Math.min(Math.max(stage.scrollLeft, least), (stem - PITCH) * unit);
  }

  /** @param {number} ring The one that blocks a refused move, or 0. */
  function markBlocking(ring) {
    for (const marked of puzzle.querySelectorAll(".blocking")) marked.classList.remove("blocking");
    for (const part of puzzle.querySelectorAll(`[data-ring="${ring}"]`)) part.classList.add("blocking");
  }

  shareOneTabStop(buttons);
  return { puzzle, rings: rings.reverse(), reveal, markBlocking };
}
