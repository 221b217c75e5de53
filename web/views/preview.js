// The table before Python has started: as the player left it, or as a first visit finds it.

import { site } from "../platform/config.js";
import { addLaterStyles } from "../platform/styles.js";
import { drawAlone } from "./app.js";

/** @import { Preview, View } from "../bridge" */

const EARLY = /^(roll|start|die-\d)$/;
const LONGEST_WAIT_MILLISECONDS = 400;

/** @type {(json: string) => Preview} Only what can wait for the engine stays enabled. */
const asleep = (json) =>
  JSON.parse(json, (_, value) => (value?.enabled && !EARLY.test(value.id) ? { ...value, enabled: false } : value));

/** @param {Preview} preview */
const heldDice = ({ table }) => ("boxes" in table ? table.dice.filter((die) => die.pressed).map((die) => die.id) : []);

/** Taps made before the engine is up: any holds, and then Roll or Start. They count in order, or not at all. */
class EarlyTaps {
  #shown;
  #anyHold = false;
  /** @type {string | undefined} */
  #main;

  /** @param {Preview} shown */
  constructor(shown) {
    this.#shown = shown;
  }

  get keys() {
    return this.#shown.frame.keys;
  }

  /** @param {string} name */
  press(name) {
    const { frame, table } = this.#shown;
    if (this.#main || table.result || !("roll" in table || "main" in table)) return;
    const main = "roll" in table ? table.roll : table.main;
    const dice = "boxes" in table ? table.dice : [];
    const die = dice.find(({ id, enabled }) => id === name && enabled);
    if (die) {
      Object.assign(die, { pressed: !die.pressed, tag: "" });
      this.#anyHold = true;
    } else if (name === main.id && main.enabled) {
      this.#main = name;
      for (const each of dice) each.enabled = false;
      if ("roll" in table) table.dealing = !frame.real_dice;
    }
    drawAlone(this.#shown);
  }

  /** @type {(view: View) => string[]} What to press, now that the engine shows this. */
  pressesFor(view) {
    // A link or another tab may have brought a different game, or a question.
    if (view.frame.position !== this.#shown.frame.position || view.panel || view.cover) return [];
    if (!this.#anyHold && !this.#main) return [];
    const [wanted, held] = [heldDice(this.#shown), heldDice(view)];
    const holds = [...wanted, ...held].filter((die) => wanted.includes(die) !== held.includes(die));
    return this.#main ? [...holds, this.#main] : holds;
  }
}

/**
 * @param {Promise<import("../platform/storage.js").Saves>} storage
 * @param {import("../platform/language.js").Language} language
 */
export async function drawPreview(storage, { code, firstViews }) {
  const games = site?.games ?? Object.keys(firstViews);
  const linked = games.find((game) => `#${game}` === location.hash);
  let shown = asleep(JSON.stringify(firstViews[linked ?? games[0]]));
  if ("offers" in shown.table) {
    const elsewhere = (/** @type {string} */ id) => id !== "offer-daily" && !games.includes(id.replace("offer-", ""));
    shown.table.offers = shown.table.offers?.filter(({ id }) => !elsewhere(id)); // the build offered every game
  }
  const styled = addLaterStyles().catch(() => {}); // the engine's start tries again, and says what is wrong
  const needsLaterStyles = shown.table.screen !== "five-dice";

  const slow = setTimeout(() => needsLaterStyles || drawAlone(shown), LONGEST_WAIT_MILLISECONDS);
  /** @type {Record<string, string>} */
  const stored = await storage.then((saves) => saves.read("view/")).catch(() => ({}));
  if (needsLaterStyles || stored["view/last"]) await styled;
  clearTimeout(slow);
  try {
    const left = asleep(stored[`view/${linked ?? stored["view/last"]}`]);
    const stillStands =
      games.includes(left.frame.game) && left.frame.language === code && Date.now() < (left.table.stale_at ?? Infinity);
    drawAlone(stillStands ? left : shown);
    if (stillStands) shown = left;
  } catch {
    drawAlone(shown); // there is none, or another version stored it
  }
  return { firstVisit: !stored["view/last"] && shown.table.screen === "five-dice", early: new EarlyTaps(shown) };
}
