// Connects the buttons, keys and fields to the player.
/* global byId, onGesture, switchLanguage */
/* exported connectControls */

/**
 * @typedef {object} Player
 * @property {() => boolean} isRunning
 * @property {() => boolean} isTouched Whether a piece was picked up or moved by hand.
 * @property {() => void} run
 * @property {() => void} pause
 * @property {(step: bigint) => void} pauseAt
 * @property {(step: bigint) => void} slideTo
 * @property {() => void} reset
 * @property {() => void} show
 */

/**
 * @param {Player} player
 * @param {Scene} scene
 */
function connectControls({ isRunning, isTouched, run, pause, pauseAt, reset, show }, scene) {
  const stage = byId("scene");
  const goTo = /** @type {HTMLInputElement} */ (byId("go-to"));
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  /** How things stood when a pointer went down. Leaving "Go to" changes the first two before the click. */
  let atPress = { wasRunning: false, wasTyping: false, wasBeside: false };
  /** The text that "Go to" last refused. */
  let refused = "";

  const toggle = () => (isRunning() ? pause() : run());
  const forward = () => pauseAt(scene.step() + 1n);
  const back = () => pauseAt(scene.step() - 1n);
  /** @param {number} change */
  const changeSpeed = (change) => {
    speed.selectedIndex = Math.max(0, Math.min(speed.selectedIndex + change, speed.length - 1));
  };
  /** @type {Record<string, (() => void) | undefined>} */
  const keys = {
    ...scene.keys,
    " ": toggle,
    arrowright: forward,
    arrowleft: back,
    arrowup: () => changeSpeed(1),
    arrowdown: () => changeSpeed(-1),
  };
  /** @param {Event} event */
  const onButton = (event) => event.target instanceof Element && event.target.closest("button, .track label");

  function typedStep() {
    // NFKC turns a Chinese keyboard's full-width digits and commas into plain ones.
    const text = goTo.value.normalize("NFKC").trim();
    const step = /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(text) ? BigInt(text.replace(/\D/g, "")) : -1n;
    return step >= 0n && step <= scene.total() ? step : undefined;
  }

  function dropTyped() {
    goTo.value = "";
  }

  function goToTyped() {
    const step = typedStep();
    refused = step === undefined && goTo.value.trim() ? goTo.value : "";
    // Pausing also clears the objection to a move, which a running page never has.
    if (refused) return isRunning() ? show() : pause();
    dropTyped();
    goTo.blur();
    if (step !== undefined) pauseAt(step);
  }

  byId("run").onclick = (event) => (event.detail > 0 && atPress.wasRunning ? pause() : toggle());
  byId("step").onclick = forward;
  byId("back").onclick = back;
  byId("reset").onclick = () => {
    dropTyped();
    reset();
  };
  byId("language").onclick = () => {
    switchLanguage();
    show();
  };
  byId("hide-next").onchange = show;
  // Left to the browser, a click on the words would give the box the focus, and so the Space key.
  byId("hide-next-area").onclick = (event) => {
    if (event.target === byId("hide-next")) return;
    event.preventDefault();
    byId("hide-next").click();
  };
  goTo.style.setProperty("--digits", String(String(scene.total()).length));
  goTo.oninput = show;
  goTo.onchange = goToTyped;
  goTo.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) goToTyped();
  };
  onGesture(stage, ({ start, at, isPlainMouse }) => {
    if (start === stage && !at && isPlainMouse && !atPress.wasTyping && !isTouched()) run();
  });
  stage.oncontextmenu = (event) => {
    event.preventDefault();
    pause();
  };
  document.onpointerdown = ({ clientX, clientY }) => {
    // A browser steers a finger from the empty space beside the puzzle to a piece.
    const wasBeside = document.elementFromPoint(clientX, clientY) === stage;
    atPress = { wasRunning: isRunning(), wasTyping: document.activeElement === goTo, wasBeside };
  };
  document.onmousedown = (event) => {
    // A press takes the focus from "Go to", which would confirm its number.
    const control = event.target instanceof Element && event.target.closest(`#slider, ${scene.pieces}`);
    if (control && !atPress.wasBeside) {
      dropTyped();
      show();
    }
    // A clicked button takes no focus, or Space would press it again in place of running.
    if (!onButton(event)) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  };
  document.onkeydown = (event) => {
    const action = keys[event.key?.toLowerCase()];
    const isTaken =
      (event.target === goTo && (goTo.value !== "" || /^[a-z]$/i.test(event.key))) ||
      (event.target === speed && /Up|Down/.test(event.key)) ||
      (event.key === " " && onButton(event));
    if (!action || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) action();
  };

  const hasRefusedStep = () => refused !== "" && goTo.value === refused && typedStep() === undefined;
  return { hasRefusedStep, dropTyped };
}
