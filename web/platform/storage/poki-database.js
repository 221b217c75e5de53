// Poki copies a signed-in player's localStorage and IndexedDB to its cloud, and silently stops once they pass 1 MB.
// So the saves, which grow without limit, have names that it skips. What it takes is the portal's copy, which fits.

import { openDatabase } from "./database.js";
import { asIncoming, LAST, randomName, STAMP } from "./keys.js";

/** @import { Database } from "../storage.js" */

/** @returns {Database} */
export function openPokiDatabase() {
  const database = openDatabase("poki_ignore_dicecup", "poki_ignore_saves");
  /** @type {Promise<void> | undefined} */
  let moving;
  return {
    async read(spans) {
      moving ??= move(openDatabase(), database);
      await moving.catch((error) => {
        moving = undefined;
        throw error;
      });
      return database.read(spans);
    },
    write: database.write,
  };
}

/**
 * Releases up to 1.1.0 saved under the usual names, and Poki's cloud may bring those saves to any device.
 * @type {(from: Database, to: Database) => Promise<void>}
 */
async function move(from, to) {
  const saves = new Map(Object.entries(await from.read([{ from: "", to: LAST }])));
  if (saves.size === 0) return;
  const isFirst = await to.write(saves, (stamp) => stamp === undefined);
  if (!isFirst) await to.write(asIncoming("portal", saves).set(STAMP, randomName()), () => true);
  await from.write(new Map([...saves.keys()].map((key) => [key, null])), (stamp) => stamp === saves.get(STAMP));
}
