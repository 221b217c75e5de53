// Things that happen once, as a view is drawn: a tumble, a sound, an announcement.

import { play } from "../platform/sound.js";
import { celebrate, fetchThrow, throwDice } from "../throw/throwing.js";
import { pop, tumble } from "./motion.js";

/** @import { Cue } from "../bridge" */

const ANNOUNCEMENTS_KEPT = 6;

setTimeout(fetchThrow, 500);

/** @type {(selector: string, move: (element: Element) => void) => void} */
function each(selector, move) {
  for (const element of document.querySelectorAll(selector)) move(element);
}

/**
 * Each announcement is a new element, so a screen reader speaks it even if it equals the last.
 * @param {string} text
 */
function say(text) {
  const log = document.querySelector("dialog[open] .spoken") ?? document.querySelector("main > .spoken");
  log?.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log && log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}

/** @type {{[Each in Cue as Each["type"]]: (cue: Each) => void}} */
const CUES = {
  say: ({ text }) => say(text),
  sound: ({ name }) => requestAnimationFrame(() => setTimeout(play, 0, name)), // after the picture, which it would hold up
  tumble({ dice }) {
    /** @param {number} position */
    const faceAt = (position) =>
      document.querySelector(`[data-control="die-${position}"] .cube`)?.getAttribute("data-face");
    throwDice(dice, dice.map(faceAt).map(Number), false);
  },
  "tumble-block": ({ block }) => each(`[data-block="${block}"] .cube`, tumble),
  written: ({ control }) => each(`[data-control="${control}"] .points`, pop),
  moment: ({ text }) => celebrate(text.startsWith("Bonus") ? "bonus" : "five-alike", text),
  confetti: () => celebrate(document.querySelector(".figure") ? "new-best" : "win", ""),
};

/** @param {Cue} cue */
export const perform = (cue) => /** @type {(cue: Cue) => void} */ (CUES[cue.type])(cue);
