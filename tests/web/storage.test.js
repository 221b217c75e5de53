import assert from "node:assert/strict";
import { mock, test } from "node:test";
import {
  clearSiteData,
  denyStorage,
  fillTheDisk,
  onDisk,
  spoilReads,
  tab,
  useNewBrowser,
  withoutStamp,
} from "./stand-ins.js";

useNewBrowser();

const GAMES = { "history/1": "one", "history/2": "two", "history/3": "three" };
const current = async (saves) => withoutStamp((await saves.readCurrent()).stored);

test("a launch reads all but the history, which is read a page at a time", async () => {
  const saves = await tab({ ...GAMES, "aside/x": "odd", tally: "3" });
  assert.deepEqual(await current(await tab()), { "aside/x": "odd", tally: "3" });
  assert.deepEqual(await saves.read("history/"), GAMES);
  assert.deepEqual(await saves.read("history/", "history/3", 1), { "history/2": "two" });
});

test("a tab that is behind another writes nothing until it has read again, and its refused move is gone", async () => {
  const [first, second] = [await tab(), await tab()];
  assert.equal(await second.isStale(), false);
  await first.commit({ table: "first's" });
  assert.deepEqual([await first.isStale(), await second.isStale()], [false, true]);
  assert.equal(await second.commit({ table: "second's", extra: "x" }), false);
  assert.deepEqual(await current(second), { table: "first's" });
  assert.equal(await second.commit({ table: "second's" }), true);
  assert.deepEqual(await onDisk(), { table: "second's" });
});

test("on a full disk, writes are read back from memory and go out with the first write that succeeds", async () => {
  const saves = await tab(GAMES);
  const makeRoom = fillTheDisk();
  assert.equal(await saves.commit({ "history/3": null, "history/0": "none", table: "kept" }), true);
  assert.equal(saves.saving, false);
  assert.deepEqual(await saves.read("history/", null, 2), { "history/1": "one", "history/2": "two" });
  assert.deepEqual(await current(saves), { table: "kept" });
  makeRoom();
  await saves.commit({ tally: "3" });
  assert.equal(saves.saving, true);
  assert.deepEqual(Object.keys(await onDisk()), ["history/0", "history/1", "history/2", "table", "tally"]);
});

test("games that a full disk kept in memory survive another tab's write", async () => {
  const saves = await tab();
  const makeRoom = fillTheDisk();
  await saves.commit({ "history/1": "mine", "view/last": "five-dice" });
  makeRoom();
  await tab({ table: "theirs" });
  assert.deepEqual(await current(saves), { table: "theirs", "incoming/visit/history/1": "mine" });
});

test("saves that could not be read at launch are not written over, and the visit joins them later", async () => {
  await tab({ ...GAMES, table: "old" });
  const mend = spoilReads();
  const saves = await tab();
  assert.deepEqual(await saves.readCurrent(), { stored: {}, cleared: false, unread: true });
  saves.onChange = mock.fn();
  await saves.commit({ table: "new", "history/4": "four" });
  assert.deepEqual([saves.saving, await saves.isStale(), saves.onChange.mock.callCount()], [false, false, 1]);

  mend();
  assert.deepEqual(await onDisk(), { ...GAMES, table: "old" });
  assert.equal(await saves.isStale(), true);
  const joined = { table: "old", "incoming/visit/table": "new", "incoming/visit/history/4": "four" };
  const { stored, unread } = await saves.readCurrent();
  assert.deepEqual([withoutStamp(stored), unread], [joined, false]);
  await saves.commit({});
  assert.deepEqual([await onDisk(), saves.saving], [{ ...GAMES, ...joined }, true]);
});

test("a read that fails in mid-visit keeps the profile, owns up about the history, and saving comes back", async () => {
  const saves = await tab({ ...GAMES, table: "old" });
  const mend = spoilReads();
  assert.deepEqual(await current(saves), { table: "old" });
  await assert.rejects(saves.read("history/"));
  await saves.commit({ table: "new" });
  mend();
  assert.equal(await saves.isStale(), true);
  assert.deepEqual(await current(saves), { table: "new" });
  await saves.commit({});
  assert.deepEqual([await onDisk(), saves.saving], [{ ...GAMES, table: "new" }, true]);
});

test("where storage is denied, the visit's games are still listed", async () => {
  denyStorage();
  const saves = await tab(GAMES);
  assert.deepEqual([await saves.read("history/"), saves.saving], [GAMES, false]);
});

test("storage that is cleared under an open tab takes no write that counts on what was there", async () => {
  const saves = await tab({ ...GAMES, tally: "3" });
  await clearSiteData();
  assert.equal(await saves.isStale(), true);
  assert.equal(await saves.commit({ "history/4": "four", tally: "4" }), false);
  assert.deepEqual(await saves.readCurrent(), { stored: {}, cleared: true, unread: false });
  assert.equal(await saves.commit({ tally: "0" }), true);
  assert.equal((await saves.readCurrent()).cleared, false);
});
