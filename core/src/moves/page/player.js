// The player that every page shares. A scene draws the puzzle and knows its moves.
/* global byId, setText, say, write, afterSentence, connectControls, connectSlider, watchScrolling, labelPage, PLAYER_WORDS */
/* exported startPlayer */

/**
 * @typedef {object} Scene
 * @property {Words} name What the case is, such as "9 rings".
 * @property {string} pieces A selector for what is pressed to move by hand.
 * @property {() => bigint} step How many moves have been made.
 * @property {() => bigint} total Those, and the moves still to make.
 * @property {(step: bigint, duration: number, isUndone: boolean) => void} seek Goes to a step in 0..total.
 *   A duration in milliseconds above 0 comes only with a single move, to animate it.
 * @property {(isUndone: boolean) => Words} lastMove In words. At step 0 it is asked only of a scene with `nextMove`.
 * @property {() => Words} [nextMove] In words, to follow "Next: ". Not asked at the end.
 * @property {Words} [hint] How to play by hand.
 * @property {Record<string, () => void>} [keys] By their names in lower case.
 * @property {Words} [keysHint]
 * @property {() => boolean} [isUpperBound] Whether a shorter way on may exist.
 * @property {() => void} [forget] Drops the moves by hand that lie ahead, which `seek` keeps.
 * @property {() => void} [letGo] Drops a piece that was picked up, and the mark of a refusal.
 * @property {() => Words} tally Anything else to show beside it.
 */

/**
 * Pauses and lets a scene move by hand. `move` returns why it is illegal, or "".
 * @typedef {(move: (duration: number) => Words) => void} ByHand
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
  const hideNext = /** @type {HTMLInputElement} */ (byId("hide-next"));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const scene = makeScene(byId("scene"), JSON.parse(byId("data").textContent ?? ""), byHand);
  /** The pending animation frame, or 0 while paused. */
  let frame = 0;
  const fewest = scene.total();
  /** Whether a piece was touched since the last Reset. */
  let isTouched = false;
  /** Once a move by hand solves the puzzle, going back keeps that game. */
  let isGameKept = false;
  /** Whether the last change took one move back. The caption then names that move. */
  let isUndone = false;
  /** @type {Words} Why the last move by hand was refused. */
  let objection = "";

  function show() {
    const [step, total] = [scene.step(), scene.total()];
    const notches = total < MOST_NOTCHES ? total : MOST_NOTCHES;
    const isSolved = step === total;
    const isUnsure = !isGameKept && scene.isUpperBound?.();
    const status = PLAYER_WORDS[isUnsure ? "statusAtMost" : "status"](step, total);
    byId("status").setAttribute("aria-live", frame ? "off" : "polite");
    setText("status", status);
    const last = ((step > 0n || scene.nextMove) && scene.lastMove(isUndone)) || PLAYER_WORDS.noMove;
    const finish = total === fewest ? PLAYER_WORDS.solvedInFewest(total) : PLAYER_WORDS.solved(total, fewest);
    setText("last-move", isSolved ? say(last) + afterSentence() + say(finish) : last);
    const next = !isSolved && !hideNext.checked && scene.nextMove?.();
    setText("next-move", next ? PLAYER_WORDS[isGameKept ? "ownNext" : "next"](say(next)) : "");
    setText("tally", scene.tally());
    setText("notice", objection || (controls.hasRefusedStep() ? PLAYER_WORDS.notAStep(total) : ""));
    setText("hint", isGameKept && !isSolved ? PLAYER_WORDS.retracing : (scene.hint ?? ""));
    setText("run", frame ? PLAYER_WORDS.pause : PLAYER_WORDS.run);
    slider.max = String(notches);
    // Only step 0 is at notch 0, or the slider could not be moved there.
    slider.value = String(step > 0n ? (step * notches) / total || 1n : 0n);
    write(slider, status, "aria-valuetext");
    const isAtStart = step === 0n;
    const dimmed = { run: isSolved, step: isSolved, back: isAtStart, reset: isAtStart && !isGameKept };
    for (const [id, isDimmed] of Object.entries(dimmed)) byId(id).setAttribute("aria-disabled", String(isDimmed));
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
    if (distance === 0n) return;
    isUndone = distance === -1n;
    scene.seek(step, distance * distance === 1n ? animationTime(duration) : 0, isUndone);
  }

  function stop() {
    cancelAnimationFrame(frame);
    frame = 0;
  }

  /**
   * The total stays as it is, for as long as the slider is held.
   * @param {bigint} step
   */
  function slideTo(step) {
    stop();
    objection = "";
    scene.letGo?.();
    seek(step, HAND_MOVE_MS);
    show();
  }

  /** @param {bigint} step */
  function pauseAt(step) {
    slideTo(step);
    if (!isGameKept) scene.forget?.();
    show();
  }

  function pause() {
    pauseAt(scene.step());
  }

  function reset() {
    isTouched = isGameKept = false;
    pauseAt(0n);
    // Going nowhere clears the scene's caption and its mark of the last move.
    scene.seek(0n, 0, false);
    show();
  }

  /** @type {ByHand} */
  function byHand(move) {
    const before = scene.step();
    stop();
    // A finger that drags or slips leaves the focus in "Go to", and the next button would confirm it.
    controls.dropTyped();
    isTouched = true;
    objection = move(animationTime(HAND_MOVE_MS));
    if (scene.step() !== before) [isGameKept, isUndone] = [scene.step() === scene.total(), false];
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
    objection = "";
    scene.letGo?.();
    show();
  }

  const player = { isRunning: () => frame !== 0, isTouched: () => isTouched, run, pause, slideTo, pauseAt, reset, show };
  const controls = connectControls(player, scene);
  connectSlider(player, scene, controls.dropTyped);
  watchScrolling(player);
  labelPage(scene);
  show();
}
