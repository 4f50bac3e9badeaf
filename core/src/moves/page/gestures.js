// Tells clicks and taps from drags, alike for a mouse, a finger and the keyboard.
/* global stopsScroll */
/* exported onGesture */

/**
 * @typedef {object} Gesture
 * @property {Element} start What was pressed.
 * @property {DOMPoint} [at] Where a drag was let go. A click has none.
 * @property {boolean} isPlainMouse Whether it was made with a mouse, and no key held.
 */

/** A finger's tap may slip by this many pixels. A press that strays farther is a drag. */
const CLICK_SLOP = 15;
/** Within this, the browser decides: it sends no click for a scrollbar, or to stop a scroll. */
const STILL = 6;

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
 *   if a key or another finger calls it off, or the browser takes it over to scroll.
 * @returns {{isStill: () => boolean}} `isStill` tells whether a press is down and has stayed within
 *   `STILL` pixels. Such a press acts only when the browser sends its click.
 */
function onGesture(area, act, follow) {
  /** @type {{event: PointerEvent, start: Element, stray: number} | undefined} The press that is not let go yet. */
  let held;
  /**
   * What the next click means: the press that was left to it, nothing after a press that is "spent",
   * or a key's click while the area is "unpressed".
   * @type {Gesture | "spent" | "unpressed"}
   */
  let awaited = "unpressed";

  function cancel() {
    if (held && held.stray > CLICK_SLOP) follow?.(held.start);
    held = undefined;
  }

  /**
   * The point of a drag, or nothing while the press may still be a click.
   * @param {PointerEvent} now
   */
  function track({ clientX, clientY, pointerId }) {
    if (held?.event.pointerId !== pointerId) return undefined;
    held.stray = Math.max(held.stray, Math.hypot(clientX - held.event.clientX, clientY - held.event.clientY));
    return held.stray > CLICK_SLOP ? new DOMPoint(clientX, clientY) : undefined;
  }

  area.addEventListener("pointerdown", (event) => {
    awaited = "spent";
    // A second finger means a pinch.
    if (!event.isPrimary || event.button !== 0) return;
    // A piece on its way must not take a press that is meant for one at rest.
    for (const animation of document.getAnimations()) animation.finish();
    held = { event, start: pressedBy(event), stray: 0 };
  });
  addEventListener("pointerdown", cancel, true);
  addEventListener("pointercancel", cancel);
  // A key may move the piece that is held. Shift and Ctrl do nothing alone, and repeat while they are down.
  addEventListener("keydown", (event) => event.getModifierState?.(event.key) || cancel(), true);
  addEventListener("pointermove", (event) => {
    const at = track(event);
    if (held && at) follow?.(held.start, at);
  });
  addEventListener("pointerup", (last) => {
    if (!held) return;
    const at = track(last);
    const { event, start, stray } = held;
    held = undefined;
    if (stopsScroll && !at) return;
    const hasKey = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const gesture = { start, at, isPlainMouse: event.pointerType === "mouse" && !hasKey };
    // A phone may send no click after a slip. A press on the area itself may be on its scrollbar.
    if (stray > STILL && start !== area) act(gesture);
    else awaited = gesture;
  });
  area.addEventListener("click", ({ target, detail }) => {
    const byKey = { start: /** @type {Element} */ (target), isPlainMouse: false };
    const gesture = detail === 0 || awaited === "unpressed" ? byKey : awaited;
    awaited = "unpressed";
    if (gesture !== "spent") act(gesture);
  });
  return { isStill: () => held !== undefined && held.stray <= STILL };
}
