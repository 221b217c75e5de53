import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { indexedShelf } from "../../web/platform/shelves/indexed.js";
import { clearSiteData, denyStorage, IDBDatabase, IDBObjectStore, onDisk, spoil, useNewBrowser } from "./stand-ins.js";

useNewBrowser();

const ALL = [{ from: "", to: "z" }];
const put = (shelf, entries, mayWrite = () => true) => shelf.write(new Map(Object.entries(entries)), mayWrite);

test("a span runs from its first key up to its last, and a limit keeps its end", async () => {
  const shelf = indexedShelf();
  await put(shelf, { a: "1", b: "2", c: "3", d: "4" });
  assert.deepEqual(await shelf.read([{ from: "b", to: "d" }]), { b: "2", c: "3" });
  assert.deepEqual(await shelf.read([{ from: "a", to: "d", limit: 1 }]), { c: "3" });
  assert.deepEqual(await shelf.read([{ from: "a", to: "z", limit: 2 }]), { c: "3", d: "4" });
  assert.deepEqual(await shelf.read([{ from: "c", to: "z", limit: 9 }]), { c: "3", d: "4" });
  assert.deepEqual(await shelf.read([{ from: "x", to: "z", limit: 2 }]), {});
});

test("null deletes, and what another program stored is read as text", async () => {
  const shelf = indexedShelf();
  await put(shelf, { a: "1", b: { odd: true } });
  await put(shelf, { a: null });
  assert.deepEqual(await shelf.read(ALL), { b: '{"odd":true}' });
});

test("a write is asked about with the stamp that it would replace, and a refusal undoes all of it", async () => {
  const shelf = indexedShelf();
  await put(shelf, { stamp: "first", a: "1" });
  const refuse = mock.fn(() => false);
  assert.equal(await put(shelf, { stamp: "second", a: null, b: "2" }, refuse), false);
  assert.deepEqual(refuse.mock.calls[0].arguments, ["first"]);
  assert.deepEqual(await shelf.read(ALL), { stamp: "first", a: "1" });
});

test("a write that fails halfway changes nothing", async () => {
  const shelf = indexedShelf();
  await put(shelf, { a: "1" });
  spoil(IDBObjectStore.prototype, "put");
  await assert.rejects(put(shelf, { a: null, b: "2" }));
  assert.deepEqual(await onDisk(), { a: "1" });
});

test("one failure to open, to begin or to read goes unnoticed", async () => {
  await put(indexedShelf(), { a: "1" });
  for (const [owner, method] of [
    [indexedDB, "open"],
    [IDBDatabase.prototype, "transaction"],
    [IDBObjectStore.prototype, "getAll"],
  ]) {
    spoil(owner, method, { times: 1 });
    assert.deepEqual(await indexedShelf().read(ALL), { a: "1" }, method);
  }
});

test("a connection that was lost and could not be made again is tried anew with the next write", async () => {
  const shelf = indexedShelf();
  await put(shelf, { a: "1" });
  spoil(IDBDatabase.prototype, "transaction", { times: 1, name: "InvalidStateError" });
  const allow = denyStorage();
  await assert.rejects(put(shelf, { a: "2" }));
  allow();
  assert.equal(await put(shelf, { a: "3" }), true);
  assert.deepEqual(await onDisk(), { a: "3" });
});

test("an open tab does not hold up the clearing of site data, and can write afterwards", async () => {
  const shelf = indexedShelf();
  await put(shelf, { a: "1" });
  await clearSiteData();
  await put(shelf, { b: "2" });
  assert.deepEqual(await onDisk(), { b: "2" });
});

test("an opening that hangs is waited for once, and used if it comes in the end", async () => {
  await put(indexedShelf(), { a: "1" });
  const real = indexedDB.open("dicecup");
  await new Promise((onsuccess) => Object.assign(real, { onsuccess }));
  const hanging = {};
  mock.method(indexedDB, "open", () => hanging);
  const shelf = indexedShelf();
  const first = shelf.read(ALL);
  mock.timers.tick(10_000);
  await assert.rejects(first, /does not answer/);
  await assert.rejects(shelf.read(ALL), /does not answer/);

  Object.assign(hanging, { result: real.result }).onsuccess();
  await new Promise(setImmediate);
  assert.deepEqual(await shelf.read(ALL), { a: "1" });
});
