// Tells clicks and taps from drags, alike for a mouse, a finger and the keyboard.
/* exported onGesture */

/**
 * @typedef {object} Gesture
 * @property {Element} start What was pressed.
 * @property {Element} [end] Where a drag was let go. A click has none.
 * @property {DOMPoint} [at] The same, as a point in the window.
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
 * @param {(start: Element, at?: DOMPoint) => void} [follow] Gets each point of a drag, and none
 *   if Esc calls it off, or the browser takes it over to scroll.
 */
function onGesture(area, act, follow) {
  /** @type {{event: PointerEvent, start: Element, isDrag?: boolean} | undefined} The press that is not let go yet. */
  let held;
  /** @type {Gesture | undefined} The last press that was, which a click may still follow. */
  let finished;

  function cancel() {
    if (held?.isDrag) follow?.(held.start);
    // With an end, the click that may still follow does nothing.
    if (held) finished = { start: held.start, end: held.start, isPlainMouse: false };
    held = undefined;
  }

  /**
   * The point of a drag, or nothing while the press may still be a click.
   * @param {PointerEvent} now
   */
  function track({ clientX, clientY, pointerId }) {
    if (held?.event.pointerId !== pointerId) return undefined;
    held.isDrag ||= Math.hypot(clientX - held.event.clientX, clientY - held.event.clientY) > CLICK_SLOP;
    return held.isDrag ? new DOMPoint(clientX, clientY) : undefined;
  }

  area.addEventListener("pointerdown", (event) => {
    cancel();
    finished = undefined;
    // A second finger means a pinch.
    if (!event.isPrimary || event.button !== 0) return;
    // A piece on its way must not take a press that is meant for one at rest.
    for (const animation of document.getAnimations()) animation.finish();
    held = { event, start: pressedBy(event) };
  });
  addEventListener("pointercancel", cancel);
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel());
  addEventListener("pointermove", (event) => {
    const at = track(event);
    if (held && at) follow?.(held.start, at);
  });
  addEventListener("pointerup", (last) => {
    if (!held) return;
    const [{ event, start }, at] = [held, track(last)];
    held = undefined;
    const hasKey = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    finished = { start, at, isPlainMouse: event.pointerType === "mouse" && !hasKey };
    if (!at) return;
    finished.end = document.elementFromPoint(at.x, at.y) ?? document.body;
    act(finished);
  });
  area.addEventListener("click", (event) => {
    const byKey = { start: /** @type {Element} */ (event.target), isPlainMouse: false };
    const gesture = (event.detail > 0 && finished) || byKey;
    finished = undefined;
    if (!("end" in gesture)) act(gesture);
  });
}
