import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { openDatabase } from "../../web/platform/storage/database.js";
import { clearSiteData, denyStorage, IDBDatabase, IDBObjectStore, onDisk, spoil, useNewBrowser } from "./stand-ins.js";

useNewBrowser();

const ALL = [{ from: "", to: "z" }];
const put = (database, entries, mayWrite = () => true) => database.write(new Map(Object.entries(entries)), mayWrite);

test("a span runs from its first key up to its last, and a limit keeps its end", async () => {
  const database = openDatabase();
  await put(database, { a: "1", b: "2", c: "3", d: "4" });
  assert.deepEqual(await database.read([{ from: "b", to: "d" }]), { b: "2", c: "3" });
  assert.deepEqual(await database.read([{ from: "a", to: "d", limit: 1 }]), { c: "3" });
  assert.deepEqual(await database.read([{ from: "a", to: "z", limit: 2 }]), { c: "3", d: "4" });
  assert.deepEqual(await database.read([{ from: "c", to: "z", limit: 9 }]), { c: "3", d: "4" });
  assert.deepEqual(await database.read([{ from: "x", to: "z", limit: 2 }]), {});
});

test("null deletes, and what another program stored is read as text", async () => {
  const database = openDatabase();
  await put(database, { a: "1", b: { odd: true } });
  await put(database, { a: null });
  assert.deepEqual(await database.read(ALL), { b: '{"odd":true}' });
});

test("a write is asked about with the stamp that it would replace, and a refusal undoes all of it", async () => {
  const database = openDatabase();
  await put(database, { stamp: "first", a: "1" });
  const refuse = mock.fn(() => false);
  assert.equal(await put(database, { stamp: "second", a: null, b: "2" }, refuse), false);
  assert.deepEqual(refuse.mock.calls[0].arguments, ["first"]);
  assert.deepEqual(await database.read(ALL), { stamp: "first", a: "1" });
});

test("a write that fails halfway changes nothing", async () => {
  const database = openDatabase();
  await put(database, { a: "1" });
  spoil(IDBObjectStore.prototype, "put");
  await assert.rejects(put(database, { a: null, b: "2" }));
  assert.deepEqual(await onDisk(), { a: "1" });
});

test("one failure to open, to begin or to read goes unnoticed", async () => {
  await put(openDatabase(), { a: "1" });
  for (const [owner, method] of [
    [indexedDB, "open"],
    [IDBDatabase.prototype, "transaction"],
    [IDBObjectStore.prototype, "getAll"],
  ]) {
    spoil(owner, method, { times: 1 });
    assert.deepEqual(await openDatabase().read(ALL), { a: "1" }, method);
  }
});

test("a connection that was lost and could not be made again is tried anew with the next write", async () => {
  const database = openDatabase();
  await put(database, { a: "1" });
  spoil(IDBDatabase.prototype, "transaction", { times: 1, name: "InvalidStateError" });
  const allow = denyStorage();
  await assert.rejects(put(database, { a: "2" }));
  allow();
  assert.equal(await put(database, { a: "3" }), true);
  assert.deepEqual(await onDisk(), { a: "3" });
});

test("an open tab does not hold up the clearing of site data, and can write afterwards", async () => {
  const database = openDatabase();
  await put(database, { a: "1" });
  await clearSiteData();
  await put(database, { b: "2" });
  assert.deepEqual(await onDisk(), { b: "2" });
});

test("an opening that hangs is waited for once, and used if it comes in the end", async () => {
  await put(openDatabase(), { a: "1" });
  const real = indexedDB.open("dicecup");
  await new Promise((onsuccess) => Object.assign(real, { onsuccess }));
  const hanging = new IDBOpenDBRequest();
  const listening = mock.method(hanging, "addEventListener");
  mock.method(indexedDB, "open", () => hanging);
  const database = openDatabase();
  const first = database.read(ALL);
  mock.timers.tick(10_000);
  await assert.rejects(first, /does not answer/);
  await assert.rejects(database.read(ALL), /does not answer/);

  Object.assign(hanging, { readyState: "done", result: real.result });
  const [, succeed] = listening.mock.calls.map((call) => call.arguments).find(([type]) => type === "success");
  succeed();
  await new Promise(setImmediate);
  assert.deepEqual(await database.read(ALL), { a: "1" });
});
