// What the page knows about the keys of its saves. docs/saves.md lists them all.

/** @import { Changes } from "../storage.js" */

export const HISTORY = "history/";
export const STAMP = "stamp";
/** Sorts after every character of a key. */
export const LAST = "\uffff";
const INCOMING = "incoming/";

/** Notes that this browser keeps for itself. The last is its next verified game, which no second device may play. */
const OWN_NOTES = /^(stamp$|view\/|online\/.*spare$)/;

/** @param {string} key */
export const isSave = (key) => !OWN_NOTES.test(key);

/** @type {(entries: Record<string, string>) => [string, string][]} */
export const lastKeyFirst = (entries) => Object.entries(entries).sort(([a], [b]) => (a < b ? 1 : -1));

export const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * Saves that were made apart from ours, each under `incoming/SOURCE-NAME/KEY`, where Python finds and merges them.
 * @type {(source: "visit" | "portal", entries: Iterable<[string, string | null]>) => Changes}
 */
export function asIncoming(source, entries) {
  const prefix = `${INCOMING}${source}-${randomName()}/`;
  const saves = [...entries].filter(([key, text]) => text !== null && isSave(key));
  return new Map(saves.map(([key, text]) => [key.startsWith(INCOMING) ? key : prefix + key, text]));
}

/** @param {string} key */
export const isIncomingFromPortal = (key) => key.startsWith(`${INCOMING}portal-`);
