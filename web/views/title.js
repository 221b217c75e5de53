// The tab's title.

import { say, sideBySide } from "../words.js";

const IN_ENGLISH = document.title; // as the site's owner published it
let shown = "";

/** @param {string} [alert] What a tab in the background should say. */
export function showTitle(alert) {
  const title = sideBySide(alert, document.documentElement.lang === "en" ? IN_ENGLISH : say("Dicecup"));
  if (title !== shown) document.title = title; // only then, since the browser may have translated it
  shown = title;
}
