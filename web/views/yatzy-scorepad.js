// Yatzy's scorepad for real dice: all the cards on one sheet of paper, and whose turn it is.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { say } from "../words.js";
import { allCards } from "./all-cards.js";
import { button } from "./controls.js";
import { emblem } from "./emblem.js";
import { finale } from "./finale.js";
import { statusAndKeypad } from "./play.js";

/** @import { Notice, ScorepadView } from "../bridge" */

/** @type {(table: ScorepadView, notice: Notice | null) => unknown} */
export function yatzyScorepad(table, notice) {
  if (table.result && table.finale) return finale(table.seats, table.finale, table.result);
  const who = table.seats.find(({ state }) => state === "playing")?.emblem;
  return html`
    <section class="paper pad scrolls" aria-label=${table.cards.label} tabindex="0">${allCards(table.cards)}</section>
    <section class="play" data-colour=${who?.colour} aria-label=${say("This turn")}>
      <div class="tray">
        ${who ? keyed(who.colour, emblem(who)) : nothing} ${statusAndKeypad(table, notice)}
      </div>
      ${button(table.undo, "button side")}
    </section>
  `;
}
