// Saves in IndexedDB, whose transactions make each write all or nothing.

import { STAMP } from "./keys.js";

const NAME = "dicecup"; // portals share one origin among all their games
const STORE = "saves";
const OPEN_MILLISECONDS = 10_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const database = await answer(request);
  database.onversionchange = () => database.close();
  return database;
}

class NoAnswer extends Error {}

/** @returns {Promise<never>} */
const deadline = () =>
  new Promise((_, reject) => setTimeout(() => reject(new NoAnswer("IndexedDB does not answer")), OPEN_MILLISECONDS));

/** @type {(store: IDBObjectStore, span: import("../storage.js").Span) => Promise<[string, string][]>} */
async function readSpan(store, { from, to, limit }) {
  let range = IDBKeyRange.bound(from, to, false, true);
  if (limit) {
    const walk = store.openKeyCursor(range, "prev");
    const last = await answer(walk);
    if (last && limit > 1) last.advance(limit - 1);
    const first = last && limit > 1 ? await answer(walk) : last;
    if (first) range = IDBKeyRange.bound(first.key, to, false, true);
  }
  const [keys, values] = await Promise.all([answer(store.getAllKeys(range)), answer(store.getAll(range))]);
  return keys.map((key, i) => [String(key), typeof values[i] === "string" ? values[i] : JSON.stringify(values[i])]);
}

/** @returns {import("../storage.js").Shelf} */
export function indexedShelf() {
  /** @type {{database: Promise<IDBDatabase>, late: Promise<never>} | null} */
  let connection = null;

  /**
   * An opening that is late is waited for only once. It is still used if it comes in the end.
   * @template T
   * @param {(database: IDBDatabase) => Promise<T>} use
   */
  async function attempt(use) {
    connection ??= { database: connect(), late: deadline() };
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
   * @param {(database: IDBDatabase) => Promise<T>} use
   */
  const connected = (use) => attempt(use).catch(() => attempt(use));

  return {
    read: (spans) => connected((database) => read(database, spans)),
    write: (changes, mayWrite) => connected((database) => write(database, changes, mayWrite)),
  };
}

/** @type {(database: IDBDatabase, spans: import("../storage.js").Span[]) => Promise<import("../storage.js").Entries>} */
async function read(database, spans) {
  const store = database.transaction(STORE, "readonly").objectStore(STORE);
  return Object.fromEntries((await Promise.all(spans.map((span) => readSpan(store, span)))).flat());
}

/**
 * @param {IDBDatabase} database
 * @param {import("../storage.js").Changes} changes
 * @param {(stamp?: string) => boolean} mayWrite
 * @returns {Promise<boolean>}
 */
function write(database, changes, mayWrite) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, "readwrite");
    const store = transaction.objectStore(STORE);
    // The changes go out with the question, which saves a round trip. A refusal undoes them.
    let refused = false;
    const stamp = store.get(STAMP);
    stamp.onsuccess = () => {
      refused = !mayWrite(stamp.result);
      if (refused) transaction.abort();
      else transaction.commit();
    };
    transaction.oncomplete = () => resolve(true);
    transaction.onabort = () => (refused ? resolve(false) : reject(transaction.error));
    try {
      for (const [key, text] of changes) {
        if (text === null) store.delete(key);
        else store.put(text, key);
      }
    } catch {
      transaction.abort();
    }
  });
}
