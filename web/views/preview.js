// The table before Python has started: as the player left it, or as a first visit finds it.

import { draw } from "./app.js";

/** @import { Table } from "./types" */

const EARLY = ["roll", "start"];
const PATIENCE_MILLISECONDS = 400;

/** @type {(json: string) => Table & Record<string, Table>} Only what can wait for the engine stays enabled. */
const asleep = (json) =>
  JSON.parse(json, (_, value) => (value?.enabled && !EARLY.includes(value.id) ? { ...value, enabled: false } : value));

/** @param {Promise<import("../platform/storage.js").Saves>} storage */
export async function drawPreview(storage) {
  const fresh = asleep(document.getElementById("first-view")?.textContent ?? "");
  const linked = Object.keys(fresh).find((game) => `#${game}` === location.hash);
  let table = fresh[linked ?? "five-dice"];

  const slow = setTimeout(() => draw({ table }), PATIENCE_MILLISECONDS);
  /** @type {Record<string, string>} */
  const stored = await storage.then((saves) => saves.read("view/")).catch(() => ({}));
  clearTimeout(slow);
  try {
    const left = asleep(stored[`view/${linked ?? stored["view/last"]}`]);
    draw({ table: left });
    table = left;
  } catch {
    draw({ table }); // there is none, or another version stored it
  }

  /** @type {string | undefined} */
  let early;
  return {
    firstVisit: !stored["view/last"] && table.game === "five-dice",
    earlyPress: () => early,
    /** @param {string} name */
    pressEarly(name) {
      if (!EARLY.includes(name) || !table[name]?.enabled) return;
      early = name;
      draw({ table: { ...table, dealing: true } });
    },
  };
}
