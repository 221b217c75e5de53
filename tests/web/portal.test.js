import assert from "node:assert/strict";
import { test } from "node:test";
import { PortalCopy } from "../../web/platform/storage/portal-copy.js";
import {
  clearSiteData,
  denyStorage,
  moveToAnotherDevice,
  onDisk,
  portalStore,
  STORE_BYTES,
  tab,
  useNewBrowser,
  withoutStamp,
} from "./stand-ins.js";

useNewBrowser();

const key = (number) => `history/${String(number).padStart(13, "0")}`;
const RECORD = JSON.stringify({ moves: Array(60).fill("roll 12345") });
const games = (count) => Object.fromEntries(Array.from({ length: count }, (_, number) => [key(number), RECORD]));

function inPortal(account) {
  return Object.assign({}, ...Object.values(JSON.parse(account.saved)).map((item) => JSON.parse(item)));
}

/** The SDK starts, and the tab catches up as the relay would have it. Gives what Python would then open. */
async function connect(saves, store) {
  saves.copyTo(new PortalCopy(store));
  const { stored } = (await saves.isStale()) ? await saves.readCurrent() : {};
  await saves.commit({});
  return stored;
}

async function portalTab(account, writes) {
  const saves = await tab();
  await connect(saves, portalStore(account));
  await saves.commit(writes ?? {});
  return saves;
}

test("after 10,000 games the store has room, and keeps the tally, the table and the latest games", async () => {
  const account = {};
  const saves = await portalTab(account, { ...games(10_000), tally: "10000", "table/five-dice": "on" });
  const kept = inPortal(account);
  assert.deepEqual([kept.tally, kept["table/five-dice"], saves.saving], ["10000", "on", true]);
  assert.deepEqual([kept[key(9_999)], kept[key(9_800)], kept[key(9_000)]], [RECORD, RECORD, undefined]);
  assert.ok(account.saved.length < STORE_BYTES / 2);
  assert.equal(Object.keys(await saves.read("history/")).length, 10_000);
});

for (const tapped of ["table/five-dice", "keypad/drop-dead", "room/ABCD", "settings", "drills"]) {
  test(`a tap that changes ${tapped} hands the portal none of the history`, async () => {
    const [saves, store] = [await tab({ ...games(600), tally: "600" }), portalStore({})];
    await connect(saves, store);
    store.written.length = 0;
    await saves.commit({ [tapped]: "a tap", "view/five-dice": "a picture" });
    assert.deepEqual(store.written, [`{"${tapped}":"a tap"}`]);
  });
}

test("a new device takes the copy as it is, and hands Python the tally to compare with the games", async () => {
  const account = {};
  await portalTab(account, { [key(1)]: RECORD, tally: "700", "table/five-dice": "on" });
  moveToAnotherDevice();
  await portalTab(account);
  const taken = { [key(1)]: RECORD, tally: "700", "table/five-dice": "on", "incoming/portal/tally": "700" };
  assert.deepEqual(await onDisk(), taken);
});

test("a store that the first release filled to its limit carries over whole, and then has room", async () => {
  const entries = { ...games(870), "table/five-dice": "on" };
  const account = {
    saved: JSON.stringify({ dicecup: JSON.stringify({ ...entries, stamp: "1-2", "view/last": "x" }) }),
  };
  assert.ok(STORE_BYTES - 20_000 < account.saved.length && account.saved.length <= STORE_BYTES);
  const saves = await portalTab(account);
  assert.deepEqual(await onDisk(), entries);
  await saves.commit({ "table/five-dice": "x".repeat(30_000) });
  assert.equal(inPortal(account)["table/five-dice"].length, 30_000);
});

test("with a late SDK, its saves go to Python beside the visit's, and stay in the store until merged", async () => {
  const account = {};
  await portalTab(account, { [key(1)]: "earlier", "table/five-dice": "earlier" });
  moveToAnotherDevice();
  const saves = await tab({ [key(2)]: "today", "table/five-dice": "today" });
  const stored = await connect(saves, portalStore(account));
  assert.deepEqual(withoutStamp(stored), {
    "table/five-dice": "today",
    "incoming/portal/table/five-dice": "earlier",
    [`incoming/portal/${key(1)}`]: "earlier",
  });
  await saves.commit({ "table/five-dice": "further" });
  assert.deepEqual(inPortal(account), { [key(1)]: "earlier", "table/five-dice": "earlier" });

  const incoming = Object.keys(stored).filter((name) => name.startsWith("incoming/"));
  await saves.commit({ ...Object.fromEntries(incoming.map((name) => [name, null])), [key(1)]: "earlier" });
  assert.deepEqual(inPortal(account), { [key(1)]: "earlier", [key(2)]: "today", "table/five-dice": "further" });
});

test("a copy that holds nothing new does not make the tab start again", async () => {
  const account = {};
  await portalTab(account, { ...games(600), tally: "600" });
  assert.equal(await connect(await tab(), portalStore(account)), undefined);
});

test("two tabs that never see each other's writes to the store lose no game", async () => {
  const account = {};
  const [first, second] = [await portalTab(account), await portalTab(account)];
  await first.commit({ [key(1)]: "first's" });
  assert.equal(await second.commit({ "table/five-dice": "stale" }), false);
  await second.readCurrent();
  await second.commit({ "table/five-dice": "on" });
  assert.deepEqual(inPortal(account), { [key(1)]: "first's", "table/five-dice": "on" });
});

test("where the browser's storage is denied, the portal's alone keeps the games", async () => {
  const account = {};
  denyStorage();
  assert.equal((await portalTab(account, { [key(1)]: "one" })).saving, true);
  const later = await portalTab(account, { [key(2)]: "two" });
  assert.deepEqual(await later.read("history/"), { [key(1)]: "one", [key(2)]: "two" });
  assert.deepEqual(inPortal(account), { [key(1)]: "one", [key(2)]: "two" });
});

test("a write that the store refuses is owned up to, and does not spoil the next", async () => {
  const account = {};
  denyStorage();
  const saves = await portalTab(account, { "table/five-dice": "x".repeat(STORE_BYTES) });
  assert.equal(saves.saving, false);
  await saves.commit({ "table/five-dice": "small", settings: "dark" });
  assert.deepEqual([saves.saving, inPortal(account)], [true, { "table/five-dice": "small", settings: "dark" }]);
});

test("clearing the browser's storage under an open tab does not clear the portal's", async () => {
  const account = {};
  const saves = await portalTab(account, { [key(1)]: "one" });
  await clearSiteData();
  await saves.readCurrent();
  await saves.commit({ settings: "dark" });
  assert.deepEqual(inPortal(account), { [key(1)]: "one", settings: "dark" });
});

for (const damaged of ['{"cut', "[]", '{"tally":7}']) {
  test(`a copy that reads ${damaged} goes to Python to be set aside`, async () => {
    const store = portalStore({ saved: JSON.stringify({ dicecup: damaged }) });
    assert.deepEqual(await connect(await tab(), store), { settings: damaged });
  });
}
