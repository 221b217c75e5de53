import assert from "node:assert/strict";
import { test } from "node:test";
import { timeZone } from "../../web/platform/time-zone.js";

const HOUR = 3_600_000;

test("the clocks' changes are found to the millisecond, until a year from now", (t) => {
  process.env.TZ = "America/New_York";
  t.mock.method(Date, "now", () => Date.UTC(2026, 5));
  assert.deepEqual(timeZone(), {
    offset: -5 * HOUR,
    changes: [
      { at: Date.UTC(2026, 2, 8, 7), offset: -4 * HOUR },
      { at: Date.UTC(2026, 10, 1, 6), offset: -5 * HOUR },
      { at: Date.UTC(2027, 2, 14, 7), offset: -4 * HOUR },
    ],
  });
});
