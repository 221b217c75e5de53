// The player's saves: texts by key. What cannot be written stays in memory, and is tried again with the next write.
// Saves that were made apart from these are never written over them: they go under `incoming/`, for Python to merge.

import { openDatabase } from "./storage/database.js";
import { asIncoming, HISTORY, LAST, lastKeyFirst, randomName, STAMP } from "./storage/keys.js";

/** @import { PortalCopy } from "./storage/portal-copy.js" */
/**
 * @typedef {Record<string, string>} Entries
 * @typedef {Map<string, string | null>} Changes Null deletes.
 * @typedef {{from: string, to: string, limit?: number}} Span Keys from `from` up to, but not including, `to`.
 * @typedef {object} Database
 * @property {(spans: Span[]) => Promise<Entries>} read With a limit, a span's last keys.
 * @property {(changes: Changes, mayWrite: (stamp?: string) => boolean) => Promise<boolean>} write
 *   All or nothing. False if `mayWrite` refuses the stamp that is stored.
 */

/** Everything but the history, so that a launch takes no longer after thousands of games. */
const CURRENT = [
  { from: "", to: HISTORY },
  { from: HISTORY + LAST, to: LAST },
];

/** @param {{database?: Database, copy?: Promise<PortalCopy | null>}} [portal] Nothing waits for its copy. */
export function openStorage({ database = openDatabase(), copy } = {}) {
  const saves = new Saves(database);
  copy?.then((arrived) => arrived && saves.copyTo(arrived));
  return saves;
}

export class Saves {
  /** Called when `isStale` is worth asking. */
  onChange = () => {};
  #database;
  /** @type {Entries | null} The current entries as they were last read or written. Null until a read succeeds. */
  #known = null;
  /** @type {Changes} */
  #unsaved = new Map();
  #readFailed = false;
  #writeFailed = false;
  /** @type {PortalCopy | null} */
  #copy = null;

  /** @param {Database} database */
  constructor(database) {
    this.#database = database;
  }

  /** Whether the last move is kept anywhere but in memory. */
  get saving() {
    const isInPortal = this.#copy?.state === "whole" || this.#copy?.state === "behind";
    return isInPortal || !(this.#readFailed || this.#writeFailed);
  }

  /** @param {PortalCopy} copy It may arrive at any time. */
  copyTo(copy) {
    this.#copy = copy;
    this.onChange();
  }

  /** What Python starts from. `unread` means that the browser's own saves, if it has any, are not among them. */
  async readCurrent() {
    const stored = await this.#database.read(CURRENT).catch(() => null);
    const cleared = Boolean(stored && this.#stamp && !stored[STAMP]);
    this.#readFailed = !stored;
    if (stored) {
      if (stored[STAMP] !== this.#stamp) this.#unsaved = asIncoming("visit", this.#unsaved);
      this.#known = stored;
      this.#writeFailed = false;
    }
    if (this.#copy) this.#copy.state = cleared || this.#copy.state === "unread" ? "unread" : "behind";
    await this.#takeInCopy();
    return { stored: this.#current(), cleared, unread: !this.#known };
  }

  /** @type {(prefix: string, before?: string | null, limit?: number | null) => Promise<Entries>} */
  async read(prefix, before, limit) {
    const span = { from: prefix, to: before ?? prefix + LAST, limit: limit ?? undefined };
    const isAllInMemory = this.#readFailed && !this.#known;
    const deleted = [...this.#unsaved.values()].filter((text) => text === null).length;
    const stored = isAllInMemory
      ? {}
      : await this.#database.read([{ ...span, limit: span.limit && span.limit + deleted }]);
    return Object.fromEntries(lastKeyFirst(changed(stored, this.#unsaved, [span])).slice(0, span.limit));
  }

  /** Whether `readCurrent` would give something new: another tab's work, a portal's, or what could not be read. */
  async isStale() {
    if (await this.#takeInCopy()) return true;
    const spans = this.#readFailed ? CURRENT : [{ from: STAMP, to: STAMP + LAST }];
    const stored = await this.#database.read(spans).catch(() => null);
    return stored !== null && (this.#readFailed || stored[STAMP] !== this.#stamp);
  }

  /**
   * False, with nothing written, if the saves have changed since this tab last read them.
   * @param {Record<string, string | null>} writes
   */
  async commit(writes) {
    const keys = Object.keys(writes);
    const changes = new Map([...this.#unsaved, ...Object.entries(writes)]);
    if (this.#readFailed) {
      this.#unsaved = changes; // writing now could replace saves that we have not seen
      if (keys.length > 0) this.onChange();
    } else if (keys.length > 0 || (changes.size > 0 && !this.#writeFailed)) {
      if (!(await this.#write(changes))) return false;
    }
    await this.#copy?.update(keys, this.#current(), this.#latestGames);
    return true;
  }

  /** Every write leaves a new one, so a tab can tell that another has written, or that all was cleared. */
  get #stamp() {
    return this.#known?.[STAMP];
  }

  #current() {
    return changed(this.#known ?? {}, this.#unsaved, CURRENT);
  }

  /** @param {number} limit */
  #latestGames = (limit) => this.read(HISTORY, null, limit);

  /** @param {Changes} changes */
  async #write(changes) {
    const stamped = new Map(changes).set(STAMP, randomName());
    try {
      if (!(await this.#database.write(stamped, (stored) => stored === this.#stamp))) return false;
      this.#known = changed(this.#known ?? {}, stamped, CURRENT);
      this.#unsaved = new Map();
      this.#writeFailed = false;
    } catch {
      this.#unsaved = changes;
      this.#writeFailed = true;
    }
    return true;
  }

  /** Gives whether the portal's copy held anything that this browser lacks. */
  async #takeInCopy() {
    if (this.#copy?.state !== "unread") return false;
    try {
      const changes = await this.#copy.takeIn(this.#current(), this.#latestGames);
      this.#unsaved = new Map([...this.#unsaved, ...changes]);
      return changes.size > 0;
    } catch (error) {
      console.warn("The portal's saves could not be read.", error);
      return false;
    }
  }
}

/**
 * The entries after these changes, as far as they lie within the spans.
 * @type {(entries: Entries, changes: Changes, spans: Span[]) => Entries}
 */
function changed(entries, changes, spans) {
  const result = { ...entries };
  for (const [key, text] of changes) {
    if (text === null) delete result[key];
    else if (spans.some(({ from, to }) => from <= key && key < to)) result[key] = text;
  }
  return result;
}
