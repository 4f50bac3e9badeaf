// Joins the route and the drawing, and lets a click, a tap or a drag of the mouse move a ring.
/* global startPlayer, onGesture, say, Route, drawRings, RING_WORDS */

/**
 * @param {HTMLElement} stage
 * @param {{rings: number, from: string, to: string, goal: string, on: string}} data
 *   `from` and `to` are places in decimal, and `goal` is the state at `to`. The digit `on` means on the bar.
 * @param {ByHand} byHand
 * @returns {Scene}
 */
function ringsScene(stage, data, byHand) {
  const route = new Route(data.rings, BigInt(data.from), BigInt(data.to));
  const [on, off] = [data.on, data.on === "0" ? "1" : "0"];
  const { puzzle, rings, reveal, markBlocking } = drawRings(stage, data.rings, { on, off });
  /** The ring in the caption, or 0. */
  let named = 0;

  /** @param {number} duration */
  function draw(duration) {
    const choices = route.choices;
    rings.forEach((show, index) => show(route.isOn(index + 1), choices.has(index + 1), duration));
    markBlocking(0);
    reveal(named || 1);
  }

  /** @param {number} ring One that cannot move. */
  function refuse(ring) {
    let blocking = ring - 1;
    const isGuarded = route.isOn(blocking);
    if (isGuarded) do blocking--; while (!route.isOn(blocking));
    markBlocking(blocking);
    return RING_WORDS[isGuarded ? "needsOff" : "needsOn"](ring, blocking);
  }

  onGesture(puzzle, ({ start }) => {
    const ring = Number(start.closest("[data-ring]")?.getAttribute("data-ring"));
    if (!ring) return;
    byHand((duration) => {
      const place = route.choices.get(ring);
      if (place === undefined) return refuse(ring);
      route.moveTo(place);
      named = ring;
      draw(duration);
      return "";
    });
  });

  draw(0);
  return {
    name: RING_WORDS.name(data.rings),
    pieces: "[data-ring]",
    hint: RING_WORDS.hint,
    keysHint: RING_WORDS.keys,
    step: () => route.step,
    total: () => route.total,
    seek(step, duration, isUndone) {
      route.step = step;
      named = step > 0n || isUndone ? route.ringOfMove(isUndone ? step + 1n : step) : 0;
      draw(duration);
    },
    forget: () => route.forget(),
    letGo: () => markBlocking(0),
    lastMove(isUndone) {
      if (!named) return "";
      return RING_WORDS[`slid${isUndone ? "Back" : ""}${route.isOn(named) ? "On" : "Off"}`](named);
    },
    nextMove() {
      const ring = route.ringOfMove(route.step + 1n);
      return RING_WORDS[route.isOn(ring) ? "takeOff" : "putOn"](ring);
    },
    tally: () => RING_WORDS.goal(route.goal === 0n ? say(RING_WORDS.allOff) : data.goal, on, off),
  };
}

startPlayer(ringsScene);
