// The felt at a table with a score card: the dice to hold, and Undo, Roll and Hint.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { button, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { rollButton, statusAndKeypad } from "./play.js";

/** @import { CardView, Notice } from "../bridge" */

/**
 * `above` stands at the back of the tray, `over` covers it, and `colour` is the thrower's.
 * @type {(table: CardView, notice: Notice | null, extras: {above: unknown, over?: unknown, colour?: number}) => unknown}
 */
export const cardPlay = (table, notice, { above, over = nothing, colour }) => html`<section
  class="play"
  data-colour=${colour ?? nothing}
  aria-label=${say("Dice")}
>
  <h2 class="visually-hidden">${say("Dice")}</h2>
  <div class="tray">
    ${above} ${statusAndKeypad(table, notice)}
    <div class="dice" ?data-shaking=${table.dealing}>
      ${table.dice.map((die) => pressable(die, "die", html`${cube(die.face ?? 0)}<span class="tag">${die.tag}</span>`))}
    </div>
    ${over}
  </div>
  <div class="actions">
    ${button(table.undo, "button side")} ${rollButton(table.roll)} ${button(table.hint, "button side")}
  </div>
</section>`;
