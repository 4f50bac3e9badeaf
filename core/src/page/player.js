// The controls that every page shares. A scene draws the puzzle and knows its moves.
/* exported startPlayer, addElement */

/**
 * @typedef {object} Scene
 * @property {string} name What the case is, such as "9 rings".
 * @property {() => bigint} step How many moves have been made.
 * @property {() => bigint} total Those, and the moves still to make.
 * @property {(step: bigint, duration: number) => void} seek Goes to a step in 0..total.
 *   A duration in milliseconds above 0 comes only with a single move, to animate it.
 * @property {() => string} lastMove In words. Asked only after step 0.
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
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Element} parent
 * @param {Tag} tag
 * @param {string} className
 * @param {string} [text]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function addElement(parent, tag, className, text = "") {
  const element = Object.assign(document.createElement(tag), { className, textContent: text });
  return parent.appendChild(element);
}

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @template Data
 * @param {(stage: HTMLElement, data: Data, byHand: ByHand) => Scene} makeScene
 */
function startPlayer(makeScene) {
  const stage = byId("scene");
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const goTo = /** @type {HTMLInputElement} */ (byId("go-to"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  const scene = makeScene(stage, JSON.parse(byId("data").textContent ?? ""), byHand);
  /** The pending animation frame, or 0 while paused. */
  let frame = 0;

  function show(notice = "") {
    const [step, total] = [scene.step(), scene.total()];
    const notches = total < MOST_NOTCHES ? total : MOST_NOTCHES;
    byId("status").setAttribute("aria-live", frame ? "off" : "polite");
    setText("status", `Step ${step} of ${total}`);
    const last = step > 0n ? scene.lastMove() : "No move yet.";
    setText("last-move", step === total ? `${last} Solved!` : last);
    setText("tally", scene.tally());
    setText("notice", notice);
    setText("run", frame ? "Pause" : "Run");
    slider.max = String(notches);
    slider.value = String(total > 0n ? (step * notches) / total : 0n);
    slider.setAttribute("aria-valuetext", `${step} of ${total}`);
    for (const id of ["run", "step"]) byId(id).classList.toggle("idle", step === total);
    for (const id of ["back", "reset"]) byId(id).classList.toggle("idle", step === 0n);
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
    seek(step, HAND_MOVE_MS);
    show();
  }

  /** @type {ByHand} */
  function byHand(move) {
    const objection = move(animationTime(HAND_MOVE_MS));
    if (!objection) stop();
    show(objection);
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
    show();
  }

  const pause = () => pauseAt(scene.step());
  const toggle = () => (frame ? pause() : run());
  const forward = () => pauseAt(scene.step() + 1n);
  const back = () => pauseAt(scene.step() - 1n);
  /** @param {number} change */
  const changeSpeed = (change) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    " ": toggle,
    ArrowRight: forward,
    ArrowLeft: back,
    ArrowUp: () => changeSpeed(1),
    ArrowDown: () => changeSpeed(-1),
  };
  /** @param {Event} event */
  const onButton = (event) => event.target instanceof Element && event.target.closest("button");

  byId("run").onclick = toggle;
  byId("step").onclick = forward;
  byId("back").onclick = back;
  byId("reset").onclick = () => pauseAt(0n);
  slider.oninput = () => pauseAt((BigInt(slider.valueAsNumber) * scene.total()) / BigInt(slider.max));
  goTo.onchange = () => {
    // NFKC turns a Chinese keyboard's full-width digits into plain ones.
    const text = goTo.value.normalize("NFKC").trim();
    if (!/^\d+$/.test(text) || BigInt(text) > scene.total()) {
      show(text && `Enter a whole number from 0 to ${scene.total()}.`);
      return;
    }
    goTo.value = "";
    pauseAt(BigInt(text));
  };
  stage.onclick = (event) => {
    if (!onButton(event)) run();
  };
  stage.oncontextmenu = (event) => {
    event.preventDefault();
    pause();
  };
  // A clicked button takes no focus, or Space would press it again in place of running.
  document.onmousedown = (event) => {
    if (!onButton(event)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  document.onkeydown = (event) => {
    const action = keys[event.key];
    const isTaken =
      event.key === " "
        ? onButton(event)
        : event.target === goTo || (event.target === speed && /Up|Down/.test(event.key));
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!(event.repeat && action === toggle)) action();
  };

  setText("case", scene.name);
  show();
}
