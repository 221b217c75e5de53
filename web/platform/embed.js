// Life inside another site's frame: messages to and from the parent, and keys that stay in the game.

const framed = window.parent !== window;

/** @type {Record<string, number | undefined>} */
const SCROLL_KEYS = {
  " ": 1,
  ArrowDown: 1,
  PageDown: 1,
  End: 1,
  ArrowUp: -1,
  PageUp: -1,
  Home: -1,
  ArrowLeft: 0,
  ArrowRight: 0,
};

/**
 * Nothing sent is private, so any parent may hear it.
 * @param {"ready" | "started" | "finished"} event
 * @param {{game?: string, score?: number}} [details]
 */
export function tellParent(event, details) {
  if (framed) window.parent.postMessage({ type: `dicecup:${event}`, ...details }, "*");
}

/** @param {import("./host.js").HostRequests} requests */
export function joinParent({ onPause, onResume, onMute }) {
  if (!framed) return;
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    if (data?.type === "dicecup:pause") onPause();
    if (data?.type === "dicecup:resume") onResume();
    if (data?.type === "dicecup:mute") onMute(data.muted !== false);
  });
  addEventListener("pointerdown", () => window.focus(), { capture: true });
  addEventListener("keydown", (event) => {
    if (wouldScrollParent(event)) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function wouldScrollParent({ key, shiftKey, altKey, target }) {
  const direction = key === " " && shiftKey ? -1 : SCROLL_KEYS[key];
  if (direction === undefined || altKey || !(target instanceof Element)) return false;
  const field = target.closest("input:not([type=checkbox]), textarea, select");
  if (field && !key.startsWith("Page")) return false;
  if (key === " " && target.closest("button, summary, input")) return false;
  for (let /** @type {Element | null} */ box = target; box; box = box.parentElement) {
    if (canScroll(box, direction)) return false;
  }
  return true;
}

/**
 * @param {Element} box
 * @param {number} direction
 */
function canScroll(box, direction) {
  if (box !== document.scrollingElement && !/auto|scroll/.test(getComputedStyle(box).overflowY)) return false;
  if (direction === 0) return box.scrollWidth > box.clientWidth;
  return direction < 0 ? box.scrollTop > 0 : box.scrollTop + box.clientHeight < box.scrollHeight - 1;
}
