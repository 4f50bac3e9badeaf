// The player that every page shares. A scene draws the puzzle and knows its moves.
/* global byId, setText, connectControls */
/* exported startPlayer */

/**
 * @typedef {object} Scene
 * @property {string} name What the case is, such as "9 rings".
 * @property {() => bigint} step How many moves have been made.
 * @property {() => bigint} total Those, and the moves still to make.
 * @property {(step: bigint, duration: number) => void} seek Goes to a step in 0..total.
 *   A duration in milliseconds above 0 comes only with a single move, to animate it.
 * @property {() => string} lastMove In words. At step 0 it is asked only of a scene with `nextMove`.
 * @property {() => string} [nextMove] In words, to follow "Next: ". Not asked at the end.
 * @property {string} [hint] How to play by hand.
 * @property {() => void} [letGo] Drops a piece that was picked up and not yet moved.
 * @property {() => string} tally Anything else to show beside it.
 */

/**
 * Pauses and lets a scene move by hand. `move` returns why it is illegal, or "".
 * @typedef {(move: (duration: number) => string) => void} ByHand
 */

/** Past this many steps, a notch of the slider stands for several. */
const MOST_NOTCHES = 1_000_000_000n;
const HAND_MOVE_MS = 400;
/** A shorter animation would only flicker. */
const SHORTEST_MS = 60;

/**
 * @template Data
 * @param {(stage: HTMLElement, data: Data, byHand: ByHand) => Scene} makeScene
 */
function startPlayer(makeScene) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const scene = makeScene(byId("scene"), JSON.parse(byId("data").textContent ?? ""), byHand);
  /** The pending animation frame, or 0 while paused. */
  let frame = 0;

  function show() {
    const [step, total] = [scene.step(), scene.total()];
    const notches = total < MOST_NOTCHES ? total : MOST_NOTCHES;
    byId("status").setAttribute("aria-live", frame ? "off" : "polite");
    setText("status", `Step ${step} of ${total}`);
    const last = ((step > 0n || scene.nextMove) && scene.lastMove()) || "No move yet.";
    setText("last-move", step === total ? `${last} Solved!` : last);
    setText("next-move", step < total && scene.nextMove ? `Next: ${scene.nextMove()}` : "");
    setText("tally", scene.tally());
    setText("run", frame ? "Pause" : "Run");
    slider.max = String(notches);
    slider.value = String(total > 0n ? (step * notches) / total : 0n);
    slider.setAttribute("aria-valuetext", `${step} of ${total}`);
    for (const id of ["run", "step"]) byId(id).setAttribute("aria-disabled", String(step === total));
    for (const id of ["back", "reset"]) byId(id).setAttribute("aria-disabled", String(step === 0n));
  }

  /**
   * Says why something was refused, until the user's next action. "" clears it.
   * @param {string} objection
   */
  function refuse(objection) {
    setText("notice", objection);
  }

  /** @param {number} wanted Milliseconds. */
  function animationTime(wanted) {
    return reducedMotion.matches || wanted < SHORTEST_MS ? 0 : wanted;
  }

  /**
   * @param {bigint} wanted
   * @param {number} duration
   */
  function seek(wanted, duration) {
    const step = wanted < 0n ? 0n : wanted > scene.total() ? scene.total() : wanted;
    const distance = step - scene.step();
    if (distance !== 0n) scene.seek(step, distance * distance === 1n ? animationTime(duration) : 0);
  }

  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
  }

  /** @param {bigint} step */
  function pauseAt(step) {
    stop();
    scene.letGo?.();
    seek(step, HAND_MOVE_MS);
    refuse("");
    show();
  }

  /** @type {ByHand} */
  function byHand(move) {
    const objection = move(animationTime(HAND_MOVE_MS));
    if (!objection) stop();
    refuse(objection);
    show();
  }

  function run() {
    if (frame || scene.step() === scene.total()) return;
    let movesDue = 1;
    let before = performance.now();
    /** @param {number} now */
    const tick = (now) => {
      const perSecond = Number(speed.value);
      // A hidden tab gets no frames, and should not leap ahead on its return.
      movesDue += (Math.max(0, Math.min(now - before, 250)) * perSecond) / 1000;
      before = now;
      frame = requestAnimationFrame(tick);
      if (movesDue < 1) return;
      seek(scene.step() + BigInt(Math.floor(movesDue)), 900 / perSecond);
      movesDue %= 1;
      if (scene.step() === scene.total()) stop();
      show();
    };
    frame = requestAnimationFrame(tick);
    refuse("");
    show();
  }

  connectControls({ isRunning: () => frame !== 0, run, pauseAt, refuse }, scene);
  setText("hint", scene.hint ?? "");
  setText("case", scene.name);
  show();
}
