// What the page's storage meets in a browser: an IndexedDB that can be made to fail, and a portal's store.

import { createRequire } from "node:module";
import { beforeEach, mock } from "node:test";
import { openDatabase } from "../../web/platform/storage/database.js";
import { Saves } from "../../web/platform/storage.js";

const fake = createRequire(new URL("../../web/package.json", import.meta.url))("fake-indexeddb");

export const { IDBDatabase, IDBObjectStore } = fake;
for (const [name, type] of Object.entries(fake)) if (name.startsWith("IDB")) globalThis[name] = type;

/** Gives each test of a file an empty IndexedDB, timers that only it moves, and a quiet console. */
export function useNewBrowser() {
  beforeEach(() => {
    mock.reset();
    mock.timers.enable({ apis: ["setTimeout"] });
    mock.method(console, "warn", () => {});
    mock.method(console, "error", () => {});
    moveToAnotherDevice();
  });
}

export function moveToAnotherDevice() {
  globalThis.indexedDB = new fake.IDBFactory();
}

/** Makes a method throw until the function that this gives is called, or only so many times. */
export function spoil(owner, method, { times, name = "UnknownError" } = {}) {
  const fail = () => {
    throw new DOMException("spoiled by the test", name);
  };
  const spoiled = mock.method(owner, method, fail, { times });
  return () => spoiled.mock.restore();
}

export const spoilReads = () => spoil(IDBObjectStore.prototype, "getAll");
export const fillTheDisk = () => spoil(IDBObjectStore.prototype, "put", { name: "QuotaExceededError" });
export const denyStorage = () => spoil(indexedDB, "open", { name: "SecurityError" });

export function clearSiteData() {
  return new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase("dicecup"), { onsuccess }));
}

/** A tab that has launched, and then made these writes. */
export async function tab(writes = {}) {
  const saves = new Saves(openDatabase());
  await saves.readCurrent();
  await saves.commit(writes);
  return saves;
}

export async function onDisk() {
  return withoutStamp(await openDatabase().read([{ from: "", to: "\uffff" }]));
}

/** Entries to compare: without the stamp, and without the random name in an incoming key. */
export function withoutStamp(entries) {
  const kept = Object.entries(entries).filter(([key]) => key !== "stamp");
  return Object.fromEntries(kept.map(([key, text]) => [key.replace(/^(incoming\/\w+)-[\d-]+/, "$1"), text]));
}

export const STORE_BYTES = 1_048_576;

/** CrazyGames' data module, in one tab. It loads the account's items once, and saves them all at each write. */
export function portalStore(account) {
  const items = JSON.parse(account.saved ?? "{}");
  return {
    written: [],
    getItem: (key) => items[key] || null,
    setItem(key, text) {
      items[key] = text;
      this.written.push(text);
      if (Buffer.byteLength(JSON.stringify(items)) > STORE_BYTES) throw new Error("dataLimitExcedeed");
      account.saved = JSON.stringify(items);
    },
  };
}
