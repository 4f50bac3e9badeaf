// Tells whether a touch only stops a scroll, for the slider and the scene alike.
/* global byId */
/* exported stopsScroll, watchScrolling */

/** Whether the latest press is a finger's that landed while the page or the scene was scrolling. */
let stopsScroll = false;

/** @param {Player} player */
function watchScrolling({ isRunning }) {
  let isFinger = false;
  addEventListener("pointerdown", () => (isFinger = stopsScroll = false), true);
  /** @param {TouchEvent} event */
  function land({ cancelable }) {
    isFinger = true;
    // A browser lets no touch be cancelled while what it lands on scrolls.
    stopsScroll = !cancelable;
  }
  // To a passive listener, no touch is cancelable.
  for (const id of ["scene", "slider"]) byId(id).addEventListener("touchstart", land, { passive: false });
  // A wide scene scrolls apart from the page, and in a run it does so by itself.
  byId("scene").addEventListener("scrollend", () => (stopsScroll ||= isFinger && !isRunning()));
}
