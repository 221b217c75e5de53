// Saves in IndexedDB, whose transactions make each write all or nothing.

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

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    answer(request).then(resolve, reject);
    setTimeout(() => reject(new Error("IndexedDB does not answer")), OPEN_MILLISECONDS);
  });
}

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

/** @type {(stampKey: string) => import("../storage.js").Shelf} */
export function indexedShelf(stampKey) {
  /** @type {Promise<IDBDatabase> | null} */
  let connection = null;

  /** @param {IDBTransactionMode} mode */
  async function begin(mode) {
    connection ??= connect();
    const database = await connection;
    database.onversionchange = () => database.close();
    try {
      return database.transaction(STORE, mode);
    } catch {
      connection = connect(); // phones close the connection of a page in the background
      return (await connection).transaction(STORE, mode);
    }
  }

  return {
    async read(spans) {
      const store = (await begin("readonly")).objectStore(STORE);
      return Object.fromEntries((await Promise.all(spans.map((span) => readSpan(store, span)))).flat());
    },
    async write(changes, mayWrite) {
      const transaction = await begin("readwrite");
      const store = transaction.objectStore(STORE);
      return new Promise((resolve, reject) => {
        // The changes go out with the question, which saves a round trip. A refusal undoes them.
        let refused = false;
        const stamp = store.get(stampKey);
        stamp.onsuccess = () => {
          refused = !mayWrite(stamp.result);
          if (refused) transaction.abort();
          else transaction.commit();
        };
        transaction.oncomplete = () => resolve(true);
        transaction.onabort = () => (refused ? resolve(false) : reject(transaction.error));
        try {
          for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
        } catch {
          transaction.abort();
        }
      });
    },
  };
}
