// Things that happen once, as a view is drawn: a sound, an announcement, a moment.

import { afterNextFrame } from "../platform/painting.js";
import { play } from "../platform/sound.js";
import { celebrate } from "../throw/throwing.js";
import { pop, tumble } from "./motion.js";

/** @import { Cue } from "../bridge" */

const ANNOUNCEMENTS_KEPT = 6;
const SCROLL_MARGIN = 12;

/** @type {(selector: string, move: (element: Element) => void) => void} */
function each(selector, move) {
  for (const element of document.querySelectorAll(selector)) move(element);
}

/**
 * Each announcement is a new element, so a screen reader speaks it even if it equals the last.
 * @param {string} text
 */
function announce(text) {
  const log = document.querySelector("dialog[open] .spoken") ?? document.querySelector("main > .spoken");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/**
 * Scrolls its own sheet alone, where `scrollIntoView` would also move a page that frames us.
 * @param {Element} dice
 */
function bringIntoView(dice) {
  const sheet = dice.closest(".scrolls");
  if (!sheet) return;
  const whole = dice.closest(".note-card") ?? dice;
  const below = whole.getBoundingClientRect().bottom - sheet.getBoundingClientRect().bottom;
  if (below > -SCROLL_MARGIN) sheet.scrollTop += below + SCROLL_MARGIN;
}

/** @type {{[Each in Cue as Each["type"]]: (cue: Each) => void}} */
const CUES = {
  say: ({ text }) => announce(text),
  sound: ({ name }) => afterNextFrame().then(() => play(name)),
  tumble() {}, // it is over before the view is drawn: see throw/suspense.js
  "tumble-block"({ block }) {
    each(`[data-block="${block}"]`, bringIntoView);
    each(`[data-block="${block}"] .cube`, tumble);
  },
  written: ({ control }) => each(`[data-control="${control}"] .points`, pop),
  moment: celebrate,
};

/** @param {Cue} cue */
export const perform = (cue) => /** @type {(cue: Cue) => void} */ (CUES[cue.type])(cue);
