// The keyboard. The view says which key presses which control.

import { cardTakesArrows, goHome, keepsKeys, moveOnCard } from "../views/focus.js";

/** @type {Record<string, string>} */
const EARLY_KEYS = { Space: "roll", Enter: "roll" };
/** @type {Record<string, number>} In screenfuls. */
const SCROLLS = { ArrowDown: 0.15, ArrowUp: -0.15, PageDown: 0.9, PageUp: -0.9, Space: 0.9, End: 1e3, Home: -1e3 };

/** @param {KeyboardEvent} event */
function nameOf({ key, code, ctrlKey }) {
  const name = plainName(key, code);
  return ctrlKey ? `Ctrl+${name}` : name;
}

/** @type {(key: string, code: string) => string} */
function plainName(key, code) {
  if (key === " ") return "Space";
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  // A layout in another script, or one that needs Shift for digits, is read by the key's place.
  const place = /^(?:Key|Digit)(.)$/.exec(code);
  return place ? place[1].toLowerCase() : key;
}

/** @param {KeyboardEvent} event Safari sends the Enter that confirms a word as key code 229, and as not composing. */
const isForInputMethod = (event) => event.isComposing || event.keyCode === 229;

/**
 * @param {object} game
 * @param {() => Record<string, string> | undefined} game.keys
 * @param {() => Promise<unknown>} game.settled
 * @param {(control: string) => void} game.press
 */
export function listenForKeys({ keys, settled, press }) {
  // A fast typist's second key means what it means after the first, so each waits for the one before it.
  let line = Promise.resolve();
  let inLine = 0;

  /** @param {string} key */
  async function act(key) {
    if (keys()) await settled();
    const control = (keys() ?? EARLY_KEYS)[key];
    const focused = document.activeElement;
    if (key.startsWith("Arrow")) moveOnCard(key);
    else if (activates(key) && focused instanceof HTMLElement && keepsKeys(focused)) focused.click();
    else if (control) {
      if (key.length === 1 && focused?.matches(".box")) goHome(); // or the next Space would score it
      press(control);
    }
    inLine -= 1;
  }

  addEventListener("keydown", (event) => {
    if (!event.key || event.metaKey || event.altKey || isForInputMethod(event)) return;
    const key = nameOf(event);
    const target = event.target instanceof Element ? event.target : document.body;
    if (!event.ctrlKey && target.matches("input, select, textarea")) {
      if (key === "Enter" && !event.repeat && target instanceof HTMLInputElement && target.type === "text") {
        event.preventDefault(); // or this same Enter would press the button that takes the focus
        settled().then(() => submit(target));
      }
      return;
    }
    if (activates(key) && keepsKeys(target) && inLine === 0) {
      if (event.repeat) event.preventDefault(); // a held key must not run on through the result
      return;
    }
    const onCard = key.startsWith("Arrow") && cardTakesArrows();
    if (!onCard && !(key in (keys() ?? EARLY_KEYS)) && !/^\d$/.test(key) && !(activates(key) && inLine > 0)) {
      return scroll(event, key, target);
    }
    event.preventDefault();
    if (event.repeat && !onCard) return;
    inLine += 1;
    line = line.then(() => act(key));
  });
}

/**
 * Enter presses the button beside the field, or else its sheet's main one. With neither, it puts a phone's keyboard away.
 * @param {HTMLInputElement} field
 */
function submit(field) {
  const sheet = field.closest("dialog");
  const main = sheet?.querySelector('.sheet-foot [data-tone="primary"]');
  const button = field.closest(".row")?.querySelector("button") ?? main;
  // After one player's name, others are still to be typed, and the button beside it is Remove.
  if (button instanceof HTMLElement && !field.closest(".player")) button.click();
  else if (sheet) field.blur();
  else goHome();
}

/** @param {string} key */
const activates = (key) => key === "Space" || key === "Enter";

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
