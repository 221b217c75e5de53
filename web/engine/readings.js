// Python's answers depend only on its requests, the clocks and the entropy. This notes the last two, or repeats them.

/** @typedef {(number | Uint8Array)[]} Readings */

/**
 * @template Result
 * @param {() => Result} run Nothing else can run meanwhile, so nothing else meets the stand-ins.
 * @param {Readings} [earlier] What to give out in place of new readings.
 */
export function withReadings(run, earlier = []) {
  /** @type {Readings} */
  const readings = [];
  /** @type {(read: () => any) => any} */
  const take = (read) => {
    readings.push(earlier[readings.length] ?? read());
    return readings.at(-1);
  };
  const real = { date: Date.now, timer: performance.now, entropy: crypto.getRandomValues };
  Date.now = () => take(real.date);
  performance.now = () => take(() => real.timer.call(performance));
  crypto.getRandomValues = (/** @type {any} */ bytes) => {
    bytes.set(take(() => real.entropy.call(crypto, new Uint8Array(bytes.length))));
    return bytes;
  };
  try {
    return { reply: run(), readings };
  } finally {
    Date.now = real.date;
    performance.now = real.timer;
    crypto.getRandomValues = real.entropy;
  }
}
