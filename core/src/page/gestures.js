// Tells clicks and taps from drags, alike for a mouse, a finger and the keyboard.
/* exported onGesture */

/**
 * @typedef {object} Gesture
 * @property {Element} start What was pressed.
 * @property {Element} [end] Where a drag was let go. A click has none.
 * @property {boolean} isPlainMouse Whether it was made with a mouse, and no key held.
 */

/** A press that strays farther, in pixels, is a drag. */
const CLICK_SLOP = 6;

/**
 * Browsers steer a finger to some shape nearby. That is a help only where it hit none.
 * @param {PointerEvent} event
 */
function pressedBy(event) {
  const steered = /** @type {Element} */ (event.target);
  const exact = document.elementFromPoint(event.clientX, event.clientY);
  return !exact || exact.contains(steered) ? steered : exact;
}

/**
 * @param {HTMLElement} area
 * @param {(gesture: Gesture) => void} act
 */
function onGesture(area, act) {
  /** @type {{event: PointerEvent, start: Element} | undefined} The press that is not let go yet. */
  let held;
  /** @type {Gesture | undefined} The last press that was, which a click may still follow. */
  let finished;

  area.addEventListener("pointerdown", (event) => {
    // A second finger means a pinch.
    held = event.isPrimary && event.button === 0 ? { event, start: pressedBy(event) } : undefined;
    finished = undefined;
  });
  addEventListener("pointercancel", () => (held = undefined));
  addEventListener("pointerup", ({ clientX, clientY }) => {
    if (!held) return;
    const { event, start } = held;
    held = undefined;
    const hasKey = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    finished = { start, isPlainMouse: event.pointerType === "mouse" && !hasKey };
    if (Math.hypot(clientX - event.clientX, clientY - event.clientY) <= CLICK_SLOP) return;
    finished.end = document.elementFromPoint(clientX, clientY) ?? document.body;
    act(finished);
  });
  area.addEventListener("click", (event) => {
    const byKey = { start: /** @type {Element} */ (event.target), isPlainMouse: false };
    const gesture = (event.detail > 0 && finished) || byKey;
    finished = undefined;
    if (!("end" in gesture)) act(gesture);
  });
}
