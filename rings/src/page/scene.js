// Joins the route and the drawing, and lets a click or a drag move a ring.
/* global startPlayer, onGesture, Route, drawRings */

/**
 * @param {HTMLElement} stage
 * @param {{rings: number, from: string, to: string, goal: string, on: string}} data
 *   `from` and `to` are places in decimal, and `goal` is the state at `to`. The digit `on` means on the bar.
 * @param {ByHand} byHand
 * @returns {Scene}
 */
function ringsScene(stage, data, byHand) {
  const route = new Route(data.rings, BigInt(data.from), BigInt(data.to));
  const digits = { on: data.on, off: data.on === "0" ? "1" : "0" };
  const { puzzle, rings, reveal } = drawRings(stage, data.rings, digits);
  /** The ring that the caption names, or 0: the last to move, or the one whose move was just undone. */
  let named = 0;
  let isUndone = false;

  /** @param {number} duration */
  function draw(duration) {
    const choices = route.choices;
    rings.forEach((show, index) => show(route.isOn(index + 1), choices.has(index + 1), duration));
    reveal(named || 1);
  }

  /** @param {number} ring One that cannot move. */
  function objection(ring) {
    if (!route.isOn(ring - 1)) return `Ring ${ring} cannot move: ring ${ring - 1} must be on the bar.`;
    let blocker = ring - 2;
    while (!route.isOn(blocker)) blocker--;
    return `Ring ${ring} cannot move: ring ${blocker} must be off the bar.`;
  }

  onGesture(puzzle, ({ start }) => {
    const ring = Number(start.closest("[data-ring]")?.getAttribute("data-ring"));
    if (!ring) return;
    byHand((duration) => {
      const place = route.choices.get(ring);
      if (place === undefined) return objection(ring);
      route.walkTo(place);
      named = ring;
      isUndone = false;
      draw(duration);
      return "";
    });
  });

  draw(0);
  return {
    name: `${data.rings} ${data.rings === 1 ? "ring" : "rings"}`,
    hint: "Click, tap or drag a ring to move it. Blue rings can move now, and gold ones cannot.",
    step: () => route.step,
    total: () => route.total,
    seek(step, duration) {
      isUndone = step === route.step - 1n;
      const undone = route.lastRing;
      route.seek(step);
      named = isUndone ? undone : route.lastRing;
      draw(duration);
    },
    lastMove() {
      const way = `${isUndone ? "back " : ""}${route.isOn(named) ? "onto" : "off"}`;
      return named ? `Ring ${named} slid ${way} the bar.` : "";
    },
    nextMove() {
      const ring = route.nextRing;
      return route.isOn(ring) ? `take ring ${ring} off` : `put ring ${ring} on`;
    },
    tally: () => `Goal: ${route.goal === 0n ? "all off" : data.goal} (${digits.on} is on, ${digits.off} is off)`,
  };
}

startPlayer(ringsScene);
