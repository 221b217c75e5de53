// The player's time zone, as Python's `TimeZone` holds it. A browser tells only the offset at a given moment.

const FIRST_RELEASE = Date.UTC(2026, 0);
const WEEK = 7 * 24 * 3_600_000;

/** @param {number} moment */
const offsetAt = (moment) => Math.round(-60_000 * new Date(moment).getTimezoneOffset());

export function timeZone() {
  const start = Math.min(FIRST_RELEASE, Date.now());
  const changes = [];
  for (let week = start; week < Date.now() + 53 * WEEK; week += WEEK) {
    let [before, at] = [week, week + WEEK];
    if (offsetAt(before) === offsetAt(at)) continue;
    while (at - before > 1) {
      const middle = Math.floor((before + at) / 2);
      if (offsetAt(middle) === offsetAt(before)) before = middle;
      else at = middle;
    }
    changes.push({ at, offset: offsetAt(at) });
  }
  return { offset: offsetAt(start), changes };
}
