// The table before Python has started: as the player left it, or as a first visit finds it.

import { drawAlone } from "./app.js";

/** @import { Preview } from "../bridge" */

const EARLY = ["roll", "start"];
const PATIENCE_MILLISECONDS = 400;

/** @type {(json: string) => Preview} Only what can wait for the engine stays enabled. */
const asleep = (json) =>
  JSON.parse(json, (_, value) => (value?.enabled && !EARLY.includes(value.id) ? { ...value, enabled: false } : value));

/**
 * @param {Promise<import("../platform/storage.js").Saves>} storage
 * @param {import("../platform/language.js").Language} language
 */
export async function drawPreview(storage, { code, firstViews }) {
  const games = Object.keys(firstViews);
  const linked = games.find((game) => `#${game}` === location.hash);
  let shown = asleep(JSON.stringify(firstViews[linked ?? games[0]]));

  const slow = setTimeout(() => drawAlone(shown), PATIENCE_MILLISECONDS);
  /** @type {Record<string, string>} */
  const stored = await storage.then((saves) => saves.read("view/")).catch(() => ({}));
  clearTimeout(slow);
  try {
    const left = asleep(stored[`view/${linked ?? stored["view/last"]}`]);
    const inThisLanguage = left.frame.language === code ? left : shown;
    drawAlone(inThisLanguage);
    shown = inThisLanguage;
  } catch {
    drawAlone(shown); // there is none, or another version stored it
  }

  /** @type {string | undefined} */
  let early;
  return {
    firstVisit: !stored["view/last"] && shown.table.screen === "five-dice",
    earlyPress: () => early,
    /** @param {string} name */
    pressEarly(name) {
      const { frame, table } = shown;
      const main = "roll" in table ? table.roll : table.main;
      if (name !== main.id || !main.enabled || table.result) return;
      early = name;
      if ("roll" in table) drawAlone({ frame, table: { ...table, dealing: true } });
    },
  };
}
