// Puts the page in the player's language. English is in the page and the engine already.

import { fetchOnDemand } from "../engine/on-demand.js";
import { importWorkerScript } from "../engine/threads.js";
import { browsersLanguage, CHOICE_KEY, chosenLanguage, closestLanguage } from "../engine/wanted-language.js";
import { showTitle } from "../views/title.js";
import { say, speak } from "../words.js";
import { languages } from "./config.js";

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {Record<string, string>} words Those that JavaScript says.
 * @property {Record<string, import("../bridge").Preview>} firstViews Each game's table as a first visit finds it.
 * @property {Promise<string | null>} catalogue Python's, which the first table does not wait for. Null in English, and if it failed.
 */

const CODES = Object.keys(languages);

let chosen = chosenLanguage(CODES);
/** @type {string | null} */
let portals = null;
/** @type {Language} */
let inUse;
let onChange = () => {};

const wanted = (choice = chosen) => choice ?? portals ?? browsersLanguage(CODES);

/** @returns {Promise<Language>} English, if the one that is wanted cannot be had. */
export async function loadLanguage() {
  use(await fetchLanguage(wanted()).catch(() => fetchLanguage("en")));
  addEventListener("online", followWishes);
  addEventListener("languagechange", followWishes);
  return inUse;
}

/** @param {() => void} listener */
export function whenLanguageChanges(listener) {
  onChange = listener;
}

/** @returns {Promise<import("../bridge").LanguageInUse>} */
export async function languageForPython() {
  if (!(await isWhole(inUse))) use(await fetchWhole(inUse.code).catch(() => fetchLanguage("en")));
  const { code, catalogue } = inUse;
  const named = Object.entries(languages).flatMap(([each, { name }]) => (name ? [[each, name]] : []));
  return {
    language: code,
    languages: Object.fromEntries(named),
    chosenLanguage: chosen,
    missingLanguage: code === wanted() ? null : wanted(),
    catalogue: await catalogue,
  };
}

/**
 * The choice in Settings.
 * @param {string | null} code Null follows the portal or the browser.
 * @returns {Promise<string | null>} The language that could not be fetched, if so. Nothing has changed then.
 */
export async function chooseLanguage(code) {
  try {
    use(await fetchWhole(wanted(code)));
  } catch {
    return wanted(code);
  }
  chosen = code;
  remember(code);
  onChange();
  return null;
}

/** @param {string | undefined} tag What the portal's own pages are in. */
export function followPortal(tag) {
  portals = closestLanguage([tag], CODES);
  followWishes();
}

async function followWishes() {
  if (wanted() === inUse.code) return;
  const language = await fetchWhole(wanted()).catch(() => null);
  if (language?.code !== wanted()) return;
  use(language);
  onChange();
}

/** @param {string | null} code */
function remember(code) {
  try {
    const address = new URL(location.href);
    address.searchParams.delete("lang"); // or a reload would undo the choice
    history.replaceState(history.state, "", address);
    if (code) localStorage.setItem(CHOICE_KEY, code);
    else localStorage.removeItem(CHOICE_KEY);
  } catch {
    // In a frame with no storage, the choice lasts for this visit.
  }
}

/** @param {Language} language */
function use(language) {
  inUse = language;
  speak(language.words);
  document.documentElement.lang = language.code;
  document.documentElement.dir = languages[language.code].direction;
  showTitle();
  document.querySelector("main > .spoken")?.setAttribute("aria-label", say("Game announcements"));
}

/** @type {(code: string) => Promise<Language>} */
async function fetchLanguage(code) {
  const { files } = languages[code];
  if (!files) {
    const firstViews = JSON.parse(document.getElementById("first-view")?.textContent ?? "");
    return { code, words: {}, firstViews, catalogue: Promise.resolve(null) };
  }
  const catalogue = fetchCatalogue(files.catalogue).catch(() => null);
  const deflated = new Blob([await fetchOnDemand(files.page)]).stream();
  return { code, catalogue, ...(await new Response(deflated.pipeThrough(new DecompressionStream("deflate"))).json()) };
}

/** @param {import("./config.js").DataFile} file */
async function fetchCatalogue(file) {
  const [packed, { unpack }] = await Promise.all([fetchOnDemand(file), importWorkerScript()]);
  return new TextDecoder().decode(await unpack(packed));
}

/** @param {Language} language */
const isWhole = async ({ code, catalogue }) => code === "en" || (await catalogue) !== null;

/** @param {string} code */
async function fetchWhole(code) {
  const language = await fetchLanguage(code);
  if (!(await isWhole(language))) throw new Error(`The catalogue of ${code} did not arrive.`);
  return language;
}
