import assert from "node:assert/strict";
import { test } from "node:test";
import { openPokiDatabase } from "../../web/platform/storage/poki-database.js";
import { Saves } from "../../web/platform/storage.js";
import { fillTheDisk, onDisk, tab, useNewBrowser, withoutStamp } from "./stand-ins.js";

useNewBrowser();

const launch = async (saves = new Saves(openPokiDatabase())) => withoutStamp((await saves.readCurrent()).stored);

test("an earlier release's saves move out of the way of Poki's cloud, whole", async () => {
  await tab({ settings: "mine", "history/1": "game" });
  const saves = new Saves(openPokiDatabase());
  assert.deepEqual(await launch(saves), { settings: "mine" });
  assert.deepEqual(await saves.read("history/"), { "history/1": "game" });
  assert.deepEqual(await onDisk(), {});
});

test("those that the cloud brings later are merged, and replace nothing", async () => {
  await tab({ settings: "mine" });
  await launch();
  await tab({ settings: "from the cloud" });
  assert.deepEqual(await launch(), { settings: "mine", "incoming/portal/settings": "from the cloud" });
});

test("a move that fails loses nothing, and is tried again", async () => {
  await tab({ settings: "mine" });
  const saves = new Saves(openPokiDatabase());
  const makeRoom = fillTheDisk();
  assert.equal((await saves.readCurrent()).unread, true);
  assert.deepEqual(await onDisk(), { settings: "mine" });
  makeRoom();
  assert.deepEqual(await launch(saves), { settings: "mine" });
});
