// The tab's title.

import { say, sideBySide } from "../words.js";

let shown = "";

/** @param {string} [alert] What a tab in the background should say. */
export function showTitle(alert) {
  const title = sideBySide(alert, say("Dicecup: Five Dice and Drop Dead"));
  if (title !== shown) document.title = title; // only then, since the browser may have translated it
  shown = title;
}
