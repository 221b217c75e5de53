const TICK = 1000;

/**
 * Calls `giveUp` after so many seconds without a `reset`. It counts ticks rather than reading a clock, so that time
 * spent frozen in the background, or with the main thread busy, is not held against anyone.
 * @param {number} seconds
 * @param {() => void} giveUp
 */
export function watchdog(seconds, giveUp) {
  let ticks = 0;
  const timer = setInterval(() => {
    if (document.hidden || ++ticks < seconds) return;
    clearInterval(timer);
    giveUp();
  }, TICK);
  return {
    reset() {
      ticks = 0;
    },
    end: () => clearInterval(timer),
  };
}
