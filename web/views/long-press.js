// Pressing and holding a box asks what it means, and does not score it.

import { areaOf, DOUBLE_TAP_MILLISECONDS } from "./taps.js";

const HOLD_MILLISECONDS = 500;

/** @type {(card: Element, x: number, y: number) => HTMLElement | undefined} A disabled button is never a target. */
const boxAt = (card, x, y) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (card.querySelectorAll(".box, .bonus"))].find((box) => {
    const { left, right, top, bottom } = areaOf(box);
    return x >= left && x <= right && y >= top && y <= bottom;
  });

/**
 * Listeners for the card. A box that cannot be scored is asked about by a plain tap.
 * @param {(control: string) => void} ask
 */
export function askingAboutBoxes(ask) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let held = false;
  let scoredAt = -Infinity;
  /** @type {string | undefined} Not before the finger lifts, since it may be scrolling the card. */
  let askedByTap;

  function cancel() {
    clearTimeout(timer);
    askedByTap = undefined;
  }

  return {
    /** @param {PointerEvent} event */
    down({ currentTarget, clientX, clientY, timeStamp }) {
      cancel();
      held = false;
      const box = boxAt(/** @type {Element} */ (currentTarget), clientX, clientY);
      // A tap that lands the dice, or the second half of a double tap, is no question.
      if (!box || box.closest("[data-passing]") || timeStamp - scoredAt < DOUBLE_TAP_MILLISECONDS) return;
      const id = box.dataset.control ?? "bonus";
      if (!box.matches(":enabled")) askedByTap = id;
      timer = setTimeout(() => {
        cancel();
        held = true;
        ask(id);
      }, HOLD_MILLISECONDS);
    },
    up() {
      if (askedByTap) ask(askedByTap);
      cancel();
    },
    cancel,
    click: {
      capture: true,
      /** @param {MouseEvent} event */
      handleEvent(event) {
        if (held && event.detail > 0)
          event.stopPropagation(); // a key's click has no detail
        else if (event.target instanceof Element && event.target.closest(".box")) scoredAt = event.timeStamp;
      },
    },
    /** @param {Event} event A phone would open its menu, and cancel the touch. */
    menu: (event) => event.preventDefault(),
  };
}
