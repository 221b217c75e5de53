// A copy of the saves in a portal's own store, which follows the player to other devices.
// That store is small, and one tab never sees what another writes there. So play never depends on it.

import { asIncoming, isIncomingFromPortal, isSave, lastKeyFirst } from "./keys.js";

/** @import { Changes, Entries } from "../storage.js" */
/** @typedef {(limit: number) => Promise<Entries>} LatestGames */

// The copy is split over three items, so that a move or a setting rewrites none of the history.
const GAMES_ITEM = "dicecup"; // the first release kept everything here
const TABLES_ITEM = "dicecup.tables";
const REST_ITEM = "dicecup.rest";
const ITEMS = [GAMES_ITEM, TABLES_ITEM, REST_ITEM];

/** Entries that grow in number without limit. They share the room in this order, and the newest stay. */
const PILES = [/^online\/(.+\/)?outbox\//, /^history\//, /^aside\//];
const ROOM_FOR_PILES = 400_000; // bytes, of the store's 1 MiB: its SDK writes out all that it holds at each move
const MOST_GAMES = 500;

/** @param {string} key */
const isInPile = (key) => PILES.some((pile) => pile.test(key));

/** @param {string} key */
function itemFor(key) {
  if (isInPile(key) || key === "tally") return GAMES_ITEM;
  return /^(table|keypad|room)\//.test(key) ? TABLES_ITEM : REST_ITEM;
}

export class PortalCopy {
  /** @type {"unread" | "behind" | "whole" | "refused"} Nothing is written over a copy that is unread. */
  state = "unread";
  #store;

  /** @param {import("../host.js").HostStorage} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * The changes that bring the copy into this browser's saves. There are none if it holds nothing new.
   * @type {(current: Entries, latestGames: LatestGames) => Promise<Changes>}
   */
  async takeIn(current, latestGames) {
    const mine = { ...current, ...(await latestGames(MOST_GAMES)) };
    const items = { ...this.#readItem(TABLES_ITEM), ...this.#readItem(REST_ITEM), ...this.#readItem(GAMES_ITEM) };
    const theirs = Object.entries(items).filter(([key]) => isSave(key));
    this.state = "behind";
    if (theirs.every(([key, text]) => mine[key] === text)) return new Map();
    if (Object.keys(mine).some(isSave)) return asIncoming("portal", theirs);
    // With nothing to merge, only the tally needs Python: it may count games that did not fit.
    const tally = theirs.filter(([key]) => key === "tally");
    return new Map([...theirs, ...asIncoming("portal", tally)]);
  }

  /** @type {(changedKeys: string[], current: Entries, latestGames: LatestGames) => Promise<void>} */
  async update(changedKeys, current, latestGames) {
    const changed = changedKeys.filter(isSave);
    if (this.state === "unread" || (this.state !== "behind" && changed.length === 0)) return;
    const saves = Object.entries(current).filter(([key]) => isSave(key));
    if (saves.some(([key]) => isIncomingFromPortal(key))) return; // Python has yet to merge what the copy holds
    const outdated = ITEMS.filter((item) => this.state !== "whole" || changed.some((key) => itemFor(key) === item));
    try {
      for (const item of outdated) {
        const essentials = saves.filter(([key]) => itemFor(key) === item && !isInPile(key));
        const piles = item === GAMES_ITEM ? asManyAsFit({ ...current, ...(await latestGames(MOST_GAMES)) }) : [];
        this.#writeItem(item, [...essentials, ...piles]);
      }
      this.state = "whole";
    } catch (error) {
      console.warn("The portal did not take the saves.", error);
      this.state = "refused";
    }
  }

  /** @type {(name: string) => Entries} */
  #readItem(name) {
    const text = this.#store.getItem(name) ?? "{}";
    try {
      const entries = JSON.parse(text);
      if (text.startsWith("{") && Object.values(entries).every((value) => typeof value === "string")) return entries;
    } catch {
      // It is damaged, as is one of the wrong shape.
    }
    return { settings: text }; // where Python will find it, and set it aside
  }

  /** @type {(name: string, entries: [string, string][]) => void} */
  #writeItem(name, entries) {
    const before = this.#store.getItem(name) ?? "{}";
    const text = JSON.stringify(Object.fromEntries(entries));
    if (text === before) return;
    try {
      this.#store.setItem(name, text);
    } catch (error) {
      this.#store.setItem(name, before); // the SDK holds on to what it refused, and would refuse every later write
      throw error;
    }
  }
}

/** @param {Entries} entries */
function asManyAsFit(entries) {
  const newestFirst = lastKeyFirst(entries);
  const kept = [];
  let room = ROOM_FOR_PILES;
  for (const pile of PILES) {
    for (const entry of newestFirst.filter(([key]) => pile.test(key))) {
      const size = bytesInStore(entry);
      if (size > room) break;
      room -= size;
      kept.push(entry);
    }
  }
  return kept;
}

/**
 * An entry is quoted once inside its item, and again by the SDK.
 * @param {[string, string]} entry
 */
const bytesInStore = (entry) => new TextEncoder().encode(JSON.stringify(JSON.stringify(entry))).length;
