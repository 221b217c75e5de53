// The player's saves: texts by key. What cannot be written stays in memory, and is tried again with the next write.

import { indexedShelf } from "./shelves/indexed.js";
import { portalShelf } from "./shelves/portal.js";

/**
 * @typedef {Record<string, string>} Entries
 * @typedef {{from: string, to: string, limit?: number}} Span Keys from `from` up to, but not including, `to`.
 * @typedef {object} Shelf
 * @property {(spans: Span[]) => Promise<Entries>} read With a limit, a span's last keys.
 * @property {(changes: Map<string, string | null>, mayWrite: (stamp?: string) => boolean) => Promise<boolean>} write
 *   All or nothing. False if `mayWrite` refuses the stamp that is stored.
 */

const LAST = "\uffff";
const HISTORY = "history/";
const STAMP = "stamp";

/** @param {import("./host.js").HostStorage | null} hostStorage */
export function openStorage(hostStorage) {
  return new Saves(hostStorage ? portalShelf(hostStorage, STAMP) : indexedShelf(STAMP));
}

export class Saves {
  saving = true;
  /** @type {Shelf | null} */
  #shelf;
  /** @type {Map<string, string | null>} */
  #unsaved = new Map();
  /** @type {string | undefined} Every write leaves a new one, so a tab can tell that another has written. */
  #stamp;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /** Everything but the history, so that a launch takes no longer after thousands of games. */
  async readCurrent() {
    const spans = [
      { from: "", to: HISTORY },
      { from: HISTORY + LAST, to: LAST },
    ];
    /** @type {Entries} */
    let stored = {};
    try {
      stored = (await this.#shelf?.read(spans)) ?? {};
    } catch {
      this.#shelf = null; // writing blind could replace saves that we could not read
      this.saving = false;
    }
    if (this.#isForeign(stored[STAMP])) this.#unsaved.clear();
    this.#stamp = stored[STAMP];
    return this.#withUnsaved(stored, spans);
  }

  /** @type {(prefix: string, before?: string | null, limit?: number | null) => Promise<Entries>} */
  async read(prefix, before, limit) {
    const spans = [{ from: prefix, to: before ?? prefix + LAST, limit: limit ?? undefined }];
    return this.#withUnsaved((await this.#shelf?.read(spans)) ?? {}, spans);
  }

  async isStale() {
    const stored = await this.read(STAMP).catch(() => /** @type {Entries} */ ({}));
    return this.#isForeign(stored[STAMP]);
  }

  /**
   * False, with nothing written, if another tab has written since this one last read.
   * @param {Record<string, string | null>} writes
   */
  async commit(writes) {
    const changes = Object.entries(writes);
    if (changes.length === 0) return true;
    for (const [key, text] of changes) this.#unsaved.set(key, text);
    if (!this.#shelf) return true;
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    try {
      const stamped = new Map(this.#unsaved).set(STAMP, stamp);
      if (!(await this.#shelf.write(stamped, (stored) => !this.#isForeign(stored)))) return false;
      this.#stamp = stamp;
      this.#unsaved.clear();
      this.saving = true;
    } catch {
      this.saving = false;
    }
    return true;
  }

  /** @param {string | undefined} stamp */
  #isForeign(stamp) {
    return stamp !== undefined && stamp !== this.#stamp;
  }

  /** @type {(stored: Entries, spans: Span[]) => Entries} */
  #withUnsaved(stored, spans) {
    for (const [key, text] of this.#unsaved) {
      if (text === null) delete stored[key];
      else if (spans.some(({ from, to }) => from <= key && key < to)) stored[key] = text;
    }
    return stored;
  }
}
