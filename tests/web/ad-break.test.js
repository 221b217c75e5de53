// An ad's input block, with the clock in hand.

import assert from "node:assert/strict";
import { test } from "node:test";

let curtains = 0;
globalThis.addEventListener = () => {};
globalThis.document = {
  createElement: () => ({ setAttribute() {}, remove: () => curtains-- }),
  querySelector: () => ({ append: () => curtains++ }),
};
const { adBreak } = await import("../../web/platform/ad-break.js");

async function askForAnAd(t) {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const ad = { over: false, pause: t.mock.fn() };
  const showAd = (begin) => new Promise((end, fail) => Object.assign(ad, { begin, end, fail }));
  adBreak(showAd, { pause: ad.pause, noteBreak() {} }).then(() => (ad.over = true));
  ad.after = async (milliseconds) => {
    await new Promise(setImmediate);
    t.mock.timers.tick(milliseconds);
    await new Promise(setImmediate);
    return { blocked: curtains > 0, over: ad.over };
  };
  await ad.after(0);
  return ad;
}

test("the next game waits for an ad that takes five seconds to begin", async (t) => {
  const ad = await askForAnAd(t);
  assert.deepEqual(await ad.after(5000), { blocked: true, over: false });
  ad.begin();
  assert.deepEqual(await ad.after(30_000), { blocked: true, over: false });
  ad.end();
  assert.deepEqual(await ad.after(0), { blocked: false, over: true });
  assert.equal(ad.pause.mock.callCount(), 0);
});

test("under an ad blocker, play goes on at once", async (t) => {
  const ad = await askForAnAd(t);
  ad.fail(new Error("blocked"));
  assert.deepEqual(await ad.after(0), { blocked: false, over: true });
});

test("a silent SDK is given up on, and an ad that comes after all pauses and blocks the game", async (t) => {
  const ad = await askForAnAd(t);
  assert.deepEqual(await ad.after(12_000), { blocked: false, over: true });
  ad.begin();
  assert.equal((await ad.after(0)).blocked, true);
  assert.equal(ad.pause.mock.callCount(), 1);
  ad.end();
  assert.equal((await ad.after(0)).blocked, false);
});
