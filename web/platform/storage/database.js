// Saves in IndexedDB, whose transactions make each write all or nothing.

import { openDB, unwrap } from "idb";
import { STAMP } from "./keys.js";

/** @import { IDBPDatabase, IDBPObjectStore, IDBPTransaction } from "idb" */
/** @import { Changes, Database, Entries, Span } from "../storage.js" */

const OPEN_MILLISECONDS = 10_000;

/** @type {(name: string, store: string) => Promise<IDBPDatabase>} */
async function connect(name, store) {
  const database = await openDB(name, undefined, {
    upgrade: (empty) => empty.createObjectStore(store),
    blocking: () => database.close(),
  });
  return database;
}

class NoAnswer extends Error {}

/** @returns {Promise<never>} */
const deadline = () =>
  new Promise((_, reject) => setTimeout(() => reject(new NoAnswer("IndexedDB does not answer")), OPEN_MILLISECONDS));

/**
 * It is named for the game, since a portal may have one origin for all of its games.
 * @returns {Database}
 */
export function openDatabase(name = "dicecup", store = "saves") {
  /** @type {{database: Promise<IDBPDatabase>, late: Promise<never>} | null} */
  let connection = null;

  /**
   * An opening that is late is waited for only once. It is still used if it comes in the end.
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} use
   */
  async function attempt(use) {
    connection ??= { database: connect(name, store), late: deadline() };
    const used = connection;
    try {
      return await use(await Promise.race([used.database, used.late]));
    } catch (error) {
      if (!(error instanceof NoAnswer) && connection === used) {
        connection = null;
        used.database.then((database) => database.close()).catch(() => {});
      }
      throw error;
    }
  }

  /**
   * Phones drop the connection of a page in the background, so a failure gets one more try, on a new one.
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} use
   */
  const connected = (use) => attempt(use).catch(() => attempt(use));

  return {
    read: (spans) => connected((database) => read(database.transaction(store), spans)),
    write: (changes, mayWrite) =>
      connected((database) => write(database.transaction(store, "readwrite"), changes, mayWrite)),
  };
}

/** @type {(transaction: IDBPTransaction<unknown, [string]>, spans: Span[]) => Promise<Entries>} */
async function read({ store, done }, spans) {
  const [found] = await Promise.all([Promise.all(spans.map((span) => readSpan(store, span))), done]);
  return Object.fromEntries(found.flat());
}

/** @type {(store: IDBPObjectStore<unknown, [string]>, span: Span) => Promise<[string, string][]>} */
async function readSpan(store, { from, to, limit }) {
  let range = IDBKeyRange.bound(from, to, false, true);
  if (limit) {
    const last = await store.openKeyCursor(range, "prev");
    const first = limit > 1 ? await last?.advance(limit - 1) : last;
    if (first) range = IDBKeyRange.bound(first.key, to, false, true);
  }
  const [keys, values] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return keys.map((key, i) => [String(key), typeof values[i] === "string" ? values[i] : JSON.stringify(values[i])]);
}

/** @type {(transaction: IDBPTransaction<unknown, [string], "readwrite">, changes: Changes, mayWrite: (stamp?: string) => boolean) => Promise<boolean>} */
async function write(transaction, changes, mayWrite) {
  const writing = transaction.store.get(STAMP).then((stamp) => {
    if (!mayWrite(stamp)) return false;
    const store = unwrap(transaction.store); // no promise for each of an import's thousands: `done` speaks for all
    try {
      for (const [key, text] of changes) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
      transaction.commit();
    } catch {
      transaction.abort();
    }
    return true;
  });
  const [written] = await Promise.all([writing, transaction.done]);
  return written;
}
