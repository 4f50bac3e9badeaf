// Joins the route and the drawing, and lets a click move a ring.
/* global startPlayer, Route, drawRings */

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
  const drawn = drawRings(stage, data.rings, digits);

  /** @param {number} duration */
  function draw(duration) {
    const choices = route.choices;
    drawn.forEach(({ show }, index) => show(route.isOn(index + 1), choices.has(index + 1), duration));
  }

  /** @param {number} ring One that cannot move. */
  function objection(ring) {
    if (!route.isOn(ring - 1)) return `Ring ${ring} cannot move: ring ${ring - 1} must be on the bar.`;
    let blocker = ring - 2;
    while (!route.isOn(blocker)) blocker--;
    return `Ring ${ring} cannot move: ring ${blocker} must be off the bar.`;
  }

  drawn.forEach(({ button }, index) => {
    button.onclick = () =>
      byHand((duration) => {
        const place = route.choices.get(index + 1);
        if (place === undefined) return objection(index + 1);
        route.walkTo(place);
        draw(duration);
        return "";
      });
  });

  draw(0);
  return {
    name: `${data.rings} ${data.rings === 1 ? "ring" : "rings"}`,
    step: () => route.step,
    total: () => route.total,
    seek(step, duration) {
      route.seek(step);
      draw(duration);
    },
    lastMove: () => `Ring ${route.lastRing} slid ${route.isOn(route.lastRing) ? "onto" : "off"} the bar.`,
    tally: () => `Goal: ${route.goal === 0n ? "all off" : data.goal} (${digits.on} is on, ${digits.off} is off)`,
  };
}

startPlayer(ringsScene);
