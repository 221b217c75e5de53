// The keyboard. The view says which key presses which control.

import { keepsKeys, moveOnCard } from "../views/focus.js";

const EARLY_KEYS = { Space: "roll", Enter: "roll" };
/** @type {Record<string, number>} In screenfuls. */
const SCROLLS = { ArrowDown: 0.15, ArrowUp: -0.15, PageDown: 0.9, PageUp: -0.9, Space: 0.9, End: 1e3, Home: -1e3 };

/** @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey }) {
  if (ctrlKey) return `Ctrl+${/^[a-z]$/i.test(key) ? key.toLowerCase() : code.slice(3).toLowerCase()}`;
  if (code.startsWith("Digit") && !/^\d$/.test(key)) return code.slice(5); // some layouts need Shift for digits
  return key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
}

/**
 * @param {object} game
 * @param {() => Record<string, string> | undefined} game.keys
 * @param {() => Promise<unknown>} game.settled
 * @param {(control: string) => void} game.press
 */
export function listenForKeys({ keys, settled, press }) {
  addEventListener("keydown", async (event) => {
    if (!event.key || event.metaKey || event.altKey || event.isComposing) return;
    const key = nameOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    /** @type {Record<string, string>} */
    const known = keys() ?? EARLY_KEYS;
    if (!event.ctrlKey && target.matches("input, select, textarea")) return;
    if ((key === "Space" || key === "Enter") && keepsKeys(target)) {
      if (event.repeat) event.preventDefault(); // a held key must not run on through the result
      return;
    }
    if (key.startsWith("Arrow") && moveOnCard(key)) return event.preventDefault();
    if (!(key in known)) return scroll(event, key, target);
    event.preventDefault();
    if (event.repeat) return;
    if (!event.ctrlKey && target instanceof HTMLElement && target.matches(".box")) target.blur();
    // A fast typist's second key means what it means after the first.
    if (keys()) await settled();
    const control = (keys() ?? known)[key];
    if (control) press(control);
  });
}

/**
 * Scrolls by hand, since the browser would pass the key on to a page that frames us.
 * @type {(event: KeyboardEvent, key: string, target: Element) => void}
 */
function scroll(event, key, target) {
  const sideways = { ArrowLeft: -60, ArrowRight: 60 }[key];
  if (!sideways && !(key in SCROLLS)) return;
  event.preventDefault();
  if (sideways) return target.closest(".grid")?.scrollBy(sideways, 0);
  const area =
    document.querySelector("dialog[open] .scrolls") ??
    document.querySelector(".scrolls") ??
    document.getElementById("app");
  area?.scrollBy(0, SCROLLS[key] * area.clientHeight);
}
