import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { openDatabase } from "../../web/platform/storage/database.js";
import { Saves } from "../../web/platform/storage.js";
import { clearSiteData, fillTheDisk, onDisk, spoilReads, tab, useNewBrowser } from "./stand-ins.js";

// The real engine's loader looks at the page as it is imported.
globalThis.document = {
  getElementById: () => ({ textContent: '{"files": {"packed": {}, "scripts": {"worker": {}}}}' }),
};
globalThis.location = { href: "https://dice.example/" };
globalThis.addEventListener = () => {};
const { Relay } = await import("../../web/relay.js");

useNewBrowser();

const EFFECTS = { ask: [{ type: "read", id: 7 }], cancel: [{ type: "abort", effect: 7 }], move: [{ type: "started" }] };

/** Stands for Python: `move` counts up and saves the count, `ask` wants an effect, and `crash` raises. */
function engine(requests) {
  let moves = 0;
  return {
    stop() {},
    async ask(text) {
      const request = JSON.parse(text);
      const { type, control, stored } = request.intent;
      requests.push(request);
      if (control === "crash") throw new Error("Python raised");
      if (type === "open") moves = Number(stored.moves ?? 0);
      if (control === "move") moves += 1;
      const writes = control === "move" ? { moves: String(moves) } : {};
      const effects = EFFECTS[control] ?? [];
      return JSON.stringify({
        rev: moves,
        view: { frame: { slot: "five-dice" }, table: { moves } },
        writes,
        cues: [],
        effects,
      });
    },
  };
}

function newPage({ carryOut = () => {}, show = () => {}, untilDiceLand = async () => [], start } = {}) {
  const page = { requests: [], failures: [], saves: new Saves(openDatabase()) };
  const loading = { progress() {}, done() {}, fail: (message, retry) => page.failures.push({ message, retry }) };
  const around = { storage: Promise.resolve(page.saves), situation: () => ({}), loading: async () => loading };
  const relay = new Relay({ ...around, carryOut, show, untilDiceLand }, start ?? (async () => engine(page.requests)));
  return Object.assign(page, {
    relay,
    sent: (type) => page.requests.map(({ intent }) => intent).filter((intent) => intent.type === type),
    async press(...controls) {
      for (const control of controls) relay.press(control);
      await page.rest();
    },
    /** Until the queue has nothing left, not even what its last job added. */
    async rest() {
      for (let last; last !== relay.settled(); await new Promise(setImmediate)) {
        last = relay.settled();
        await last;
      }
    },
  });
}

async function launch(options, link = "") {
  const page = newPage(options);
  page.relay.start(link);
  await page.rest();
  return page;
}

async function until(isTrue) {
  for (let tries = 0; !isTrue(); tries++) {
    assert.ok(tries < 10_000, `never true: ${isTrue}`);
    await new Promise(setImmediate);
  }
}

test("a launch hands Python the saves and the link", async () => {
  await tab({ moves: "4", "history/1": "one" });
  const [{ stored, link }] = (await launch({}, "daily")).sent("open");
  assert.deepEqual([Object.keys(stored), link], [["moves", "stamp"], "daily"]);
});

test("a move is stored, then shown, and only then are its effects begun", async () => {
  const steps = [];
  const page = await launch({ show: () => steps.push("shown"), carryOut: () => steps.push("begun") });
  const commit = page.saves.commit.bind(page.saves);
  page.saves.commit = (writes) => commit(writes).finally(() => steps.push("stored"));
  steps.length = 0;
  await page.press("move", "move");
  assert.deepEqual(steps, ["stored", "shown", "begun", "stored", "shown", "begun"]);
  assert.deepEqual(await onDisk(), { moves: "2" });
});

test("while dice tumble the move is stored, but nothing of it is shown or begun, and presses are outdated", async () => {
  const [show, carryOut] = [mock.fn(), mock.fn()];
  let land;
  const tumble = () =>
    new Promise((resolve) => {
      land = resolve;
    });
  const untilDiceLand = async (before, after) => (before && after.table.moves === 1 && !land ? tumble() : []);
  const page = await launch({ show, carryOut, untilDiceLand });
  page.relay.press("move");
  await until(() => land);
  page.relay.press("other");
  assert.deepEqual(await onDisk(), { moves: "1" });
  assert.deepEqual([show.mock.callCount(), carryOut.mock.callCount(), page.relay.view.table.moves], [1, 0, 0]);
  land([]);
  await page.rest();
  assert.deepEqual([page.relay.view.table.moves, carryOut.mock.callCount(), page.requests.at(-1).rev], [1, 1, 0]);
});

test("a press names the revision that was on screen when it was made", async () => {
  const page = await launch();
  await page.press("move", "move");
  await page.press("move");
  assert.deepEqual(
    page.requests.slice(1).map(({ rev }) => rev),
    [0, 0, 2],
  );
});

test("an effect's result goes back as its answer, and its failure as null", async () => {
  const outcomes = [() => "found", () => Promise.reject(new Error("offline"))];
  const page = await launch({ carryOut: () => outcomes.shift()() });
  await page.press("ask", "ask");
  assert.deepEqual(page.sent("answer"), [
    { type: "answer", id: 7, value: "found" },
    { type: "answer", id: 7, value: null },
  ]);
});

for (const cause of ["cancel", "crash", "another tab"]) {
  test(`a request is aborted, and never answered, after: ${cause}`, async () => {
    let signal;
    const carryOut = (effect, aborted) => {
      if (effect.id) signal = aborted;
      return new Promise((_, fail) => aborted.addEventListener("abort", fail));
    };
    const page = await launch({ carryOut });
    await page.press("ask");
    assert.equal(signal.aborted, false);
    if (cause === "another tab") await tab({ moves: "9" });
    await page.press(cause === "another tab" ? "move" : cause);
    assert.deepEqual([signal.aborted, page.sent("answer")], [true, []]);
  });
}

test("a move that another tab has overtaken is neither shown nor acted on, and the tab catches up", async () => {
  const [show, carryOut] = [mock.fn(), mock.fn()];
  const page = await launch({ show, carryOut });
  await tab({ moves: "9" });
  await page.press("move");
  assert.deepEqual(
    show.mock.calls.map(({ arguments: [view] }) => view.table.moves),
    [0, 9],
  );
  const { reason, slot } = page.sent("open").at(-1);
  assert.deepEqual([reason, slot, carryOut.mock.callCount()], ["refused", "five-dice", 0]);
});

test("a tab that is looked at again starts anew only if another has written", async () => {
  const page = await launch();
  for (const writes of [{}, { moves: "9" }]) {
    await tab(writes);
    page.relay.catchUp();
    await page.rest();
  }
  assert.deepEqual(
    page.sent("open").map(({ reason }) => reason),
    [undefined, "returned"],
  );
});

test("a stamp that has vanished refuses the write, and Python hears that storage was cleared", async () => {
  const page = await launch();
  await page.press("move");
  await clearSiteData();
  await page.press("move");
  const { stored, cleared } = page.sent("open").at(-1);
  assert.deepEqual([stored, cleared, await onDisk()], [{}, true, {}]);
});

test("Python hears once that saving has stopped, and once that it has come back", async () => {
  const page = await launch();
  const makeRoom = fillTheDisk();
  await page.press("move", "move");
  makeRoom();
  await page.press("move", "move");
  assert.deepEqual(
    page.sent("saving").map(({ saving }) => saving),
    [false, true],
  );
});

test("saves that could not be read at launch come back with the next move, and no reload", async () => {
  await tab({ moves: "9" });
  const mend = spoilReads();
  const page = await launch();
  mend();
  await page.press("move");
  assert.deepEqual(
    page.sent("open").map(({ unread, stored }) => [unread, stored.moves]),
    [
      [true, undefined],
      [false, "9"],
    ],
  );
  assert.equal(page.sent("saving").at(-1).saving, true);
});

test("after a crash a new engine starts from the saves, and gets nothing meant for the old one", async () => {
  let answer;
  const late = new Promise((resolve) => {
    answer = resolve;
  });
  const page = await launch({ carryOut: ({ id }) => id && late });
  await page.press("move", "ask", "crash", "move");
  answer("too late");
  await until(() => page.sent("open").length === 2);
  await page.rest();
  const { reason, stored } = page.requests.at(-1).intent;
  assert.deepEqual([reason, stored.moves], ["crashed", "1"]);
  assert.equal(console.error.mock.calls[0].arguments[0], "The engine is restarting.");
});

test("a third crash in a row waits for Retry", async () => {
  const page = await launch();
  await page.press("crash");
  await page.press("crash");
  page.relay.press("crash");
  await until(() => page.failures.length > 0);
  assert.match(page.failures[0].message, /Your saves are safe/);
  assert.equal(page.sent("open").length, 3);
  page.failures[0].retry();
  await page.rest();
  assert.equal(page.sent("open").length, 4);
});

test("an engine that cannot start says why, and Retry starts it", async () => {
  const starts = [() => Promise.reject(new Error("Check your connection.")), async () => engine([])];
  const page = newPage({ start: () => starts.shift()() });
  page.relay.start("");
  await until(() => page.failures.length > 0);
  assert.deepEqual([page.failures[0].message, page.relay.view], ["Check your connection.", null]);
  page.failures[0].retry();
  await page.rest();
  assert.equal(page.relay.view.table.moves, 0);
});
