// What a press shows before Python has answered it: a die rises, a box fills, the cup comes up.
// Only the look changes. Names and states for a screen reader stay as Python last gave them.

import { markFrameUrgent } from "../platform/painting.js";
import { isDealing } from "../throw/suspense.js";
import { putCupAway, raiseCup } from "../throw/throwing.js";

/** @import { View } from "../bridge" */

/**
 * Gives a function to call with the view that is shown once the press has been answered.
 * @type {(name: string, view: View) => (answered: View) => void}
 */
export function showAtOnce(name, { frame, panel, cover }) {
  const control = document.querySelector(`.felt [data-control="${CSS.escape(name)}"]:enabled`);
  if (!(control instanceof HTMLElement) || panel || cover) return () => {};
  markFrameUrgent();

  if (control.matches(".die")) {
    control.toggleAttribute("data-flipped");
    return () => control.toggleAttribute("data-flipped");
  }
  // On a scorepad, a box first asks for its points.
  if (name.startsWith("box-") && !control.closest(".pad")) {
    control.dataset.state = "filled";
    return ({ table }) => {
      const box = "boxes" in table ? table.boxes.find(({ id }) => id === name) : undefined;
      if (box) control.dataset.state = box.state;
    };
  }
  if (name === "roll" && !frame.real_dice) {
    raiseCup();
    return (answered) => isDealing(answered) || putCupAway();
  }
  return () => {};
}
