// Fetches the player's language. English is in the page and the engine already.

import { wantedLanguage } from "../engine/wanted-language.js";
import { say, speak } from "../words.js";
import { languages } from "./config.js";

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, import("../bridge").Preview>} firstViews Each game's table as a first visit finds it.
 * @property {string | null} catalogue For Python.
 */

/** @returns {Promise<Language>} English, if the one that is wanted cannot be had. */
export async function loadLanguage() {
  const language = await fetchLanguage(wantedLanguage(languages)).catch(english);
  document.documentElement.lang = language.code;
  document.title = say("Dicecup");
  document.querySelector("main > .spoken")?.setAttribute("aria-label", say("Game announcements"));
  return language;
}

/** @returns {Language} */
function english() {
  const firstViews = JSON.parse(document.getElementById("first-view")?.textContent ?? "");
  return { code: "en", firstViews, catalogue: null };
}

/** @type {(code: string) => Promise<Language>} */
async function fetchLanguage(code) {
  if (code === "en") return english();
  const { page, firstViews, catalogue } = await (await fetch(languages[code].url)).json();
  speak(page);
  return { code, firstViews, catalogue };
}
