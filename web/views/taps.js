// A double tap is one tap. Its second half must not throw again, or land on whatever a sheet has just uncovered.

/** @import { View } from "../bridge" */

const DOUBLE_TAP_MILLISECONDS = 280;
const FINGER_PIXELS = 24;

/** @param {View} view */
const layerOf = ({ panel, cover }) => (panel ? (panel.small ? "question" : "panel") : cover ? "cover" : "table");

/**
 * The table answers a finger as it lifts. The browser's own click comes a frame or two later, and not at all
 * while a second finger is down on another die.
 * @param {HTMLElement} root
 */
export function answerFingers(root) {
  let answered = false;
  root.addEventListener("pointerup", ({ pointerType, target, clientX, clientY }) => {
    const button = target instanceof Element ? target.closest(".card button:enabled, .play button:enabled") : null;
    answered = pointerType === "touch" && button !== null;
    if (answered) button?.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  });
  root.addEventListener("touchend", (event) => answered && event.cancelable && event.preventDefault());
}

/**
 * Gives a function that tells whether dice that a tap threw are still in the air.
 * @type {(root: HTMLElement, shown: () => View, redraw: () => void) => () => boolean}
 */
export function watchTaps(root, shown, redraw) {
  let last = { time: 0, x: 0, y: 0, layer: "" };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let settling;

  /** @param {MouseEvent} event */
  function dropStrayTap(event) {
    if (event.detail === 0) return; // a key or a screen reader
    const tap = { time: event.timeStamp, x: event.clientX, y: event.clientY, layer: layerOf(shown()) };
    const repeats =
      tap.time - last.time < DOUBLE_TAP_MILLISECONDS && Math.hypot(tap.x - last.x, tap.y - last.y) < FINGER_PIXELS;
    if (repeats && tap.layer !== last.layer) event.stopImmediatePropagation();
    else last = tap;
  }

  /** @param {boolean} inTheAir */
  function setSettling(inTheAir) {
    clearTimeout(settling);
    settling = inTheAir ? setTimeout(setSettling, DOUBLE_TAP_MILLISECONDS, false) : undefined;
    if (!inTheAir) redraw(); // the throw's own answer draws it otherwise
  }

  root.addEventListener("click", dropStrayTap, { capture: true });
  root.addEventListener("click", ({ target, detail }) => {
    const { table } = shown();
    const guarded = "roll" in table && table.roll.guards_double_tap;
    const rolled = detail > 0 && guarded && target instanceof Element && target.closest(".roll");
    if (rolled || settling) setSettling(Boolean(rolled));
  });
  return () => settling !== undefined;
}
