// The move from the first part of Python to the whole, with stand-ins for both.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Handover } from "../../web/engine/handover.js";
import { withReadings } from "../../web/engine/readings.js";

/** Its replies depend on all that it was asked, on the clocks and on the entropy. */
function python(lacks) {
  const past = [];
  const answer = (request) => {
    if (request === lacks) throw new WebAssembly.RuntimeError("unreachable");
    if (request === "raise") throw new Error("ValueError");
    past.push([request, Date.now(), performance.now(), ...crypto.getRandomValues(new Uint8Array(8))].join(" "));
    return past.join();
  };
  const thread = {
    stopped: false,
    ask: async (request, readings) => withReadings(() => answer(request), readings),
    stop: () => {
      thread.stopped = true;
    },
  };
  return thread;
}

function engine({ first = python("rare"), whole = python(), arrived = true } = {}) {
  const seen = { starts: 0, waits: 0 };
  const handover = new Handover(first, {
    hasArrived: () => arrived,
    start: async () => ++seen.starts && whole,
    waitFor: (takeOver) => ++seen.waits && takeOver(),
  });
  return { handover, first, whole, seen };
}

/** Each request now seems to take two seconds. */
function slowDown(context) {
  let now = 0;
  context.mock.method(performance, "now", () => {
    now += 1000;
    return now;
  });
}
const aMoment = () => new Promise(setImmediate);

test("a missing function loses nothing that Python knew, and the request is carried out once", async () => {
  const { handover, first, seen } = engine();
  await handover.ask("open");
  const before = await handover.ask("roll");
  const after = await handover.ask("rare");
  assert.ok(after.startsWith(`${before},rare`));
  assert.equal((await handover.ask("rare")).split(",").length, 4);
  assert.deepEqual([first.stopped, seen], [true, { starts: 1, waits: 1 }]);
});

test("an exception in Python is not taken for a missing function", async () => {
  const { handover, seen } = engine();
  await assert.rejects(handover.ask("raise"), /ValueError/);
  assert.equal(seen.starts, 0);
});

test("a successor that replies differently is not trusted", async () => {
  const whole = python();
  await whole.ask("something else");
  const { handover } = engine({ whole });
  await handover.ask("open");
  await assert.rejects(handover.ask("rare"), /another reply/);
  handover.stop();
  assert.ok(whole.stopped);
});

test("a long visit moves over in the background, once the rest has arrived", async (context) => {
  slowDown(context);
  for (const arrived of [false, true]) {
    const { handover, first, seen } = engine({ arrived });
    let reply = "";
    for (let turn = 0; turn < 12; turn++) {
      const next = await handover.ask("roll");
      assert.ok(next.startsWith(reply));
      reply = next;
      if (turn % 4 === 3) await aMoment();
    }
    assert.deepEqual([reply.split(",").length, first.stopped, seen.waits], [12, arrived, 0]);
  }
});

test("the clocks and the entropy are the real ones again after a request that fails", () => {
  const real = [Date.now, performance.now, crypto.getRandomValues];
  assert.throws(() => withReadings(() => JSON.parse("")));
  assert.deepEqual([Date.now, performance.now, crypto.getRandomValues], real);
});
