// Connects the slider to the player. A touch changes nothing until it is known to be meant for it.
/* global byId, CLICK_SLOP, stopsScroll */
/* exported connectSlider */

/**
 * @param {Player} player
 * @param {Scene} scene
 * @param {() => void} dropTyped Empties "Go to", whose number would otherwise undo the slider's.
 */
function connectSlider({ slideTo, pause, show }, scene, dropTyped) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  /** @type {"none" | "undecided" | "sliding" | "passing"} A finger that scrolls or pinches is passing. */
  let finger = "none";
  let origin = new DOMPoint();
  /** The step under the pointer. The browser offers it as soon as a finger lands. */
  let offered = 0n;

  function takeOffer() {
    dropTyped();
    slideTo(offered);
  }

  function letPass() {
    if (finger === "sliding") pause();
    if (finger !== "none") finger = "passing";
  }

  function listenAgain() {
    if (finger === "passing") finger = "none";
  }

  /** @param {TouchEvent} event */
  function start({ touches }) {
    finger = touches.length === 1 ? "undecided" : "passing";
    origin = new DOMPoint(touches[0].clientX, touches[0].clientY);
    offered = scene.step();
  }

  /** @param {TouchEvent} event */
  function move({ touches }) {
    const [x, y] = [touches[0].clientX - origin.x, touches[0].clientY - origin.y];
    if (finger !== "undecided" || Math.hypot(x, y) <= CLICK_SLOP) return;
    finger = Math.abs(x) > Math.abs(y) ? "sliding" : "passing";
    if (finger === "sliding") takeOffer();
  }

  /** @param {TouchEvent} event */
  function end({ type, touches }) {
    // A tap, for which a slider gets no click.
    if (type === "touchend" && finger === "undecided" && !stopsScroll) {
      takeOffer();
      pause();
    }
    letPass();
    // The slider's own events for this touch come after this one.
    if (touches.length === 0) setTimeout(listenAgain);
  }

  slider.oninput = () => {
    offered = (BigInt(slider.valueAsNumber) * scene.total()) / BigInt(slider.max);
    if (finger === "none" || finger === "sliding") takeOffer();
    // This keeps the thumb at the present step.
    else show();
  };
  slider.onchange = () => finger === "none" && pause();
  slider.onpointercancel = letPass;
  slider.addEventListener("touchstart", start, { passive: true });
  slider.addEventListener("touchmove", move, { passive: true });
  // A second finger, wherever it lands, means a pinch.
  addEventListener("touchstart", letPass, true);
  addEventListener("touchend", end);
  addEventListener("touchcancel", end);
}
