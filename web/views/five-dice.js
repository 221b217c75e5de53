// The Five Dice table: the card, and the dice on the felt.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { button, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";
import { ending, rollButton, statusAndKeypad } from "./play.js";

/** @import { Bonus, Control, FiveDiceView, Notice } from "../bridge" */

const UPPER_BOXES = 6;

/** @type {(table: FiveDiceView, notice: Notice | null) => unknown} */
export const fiveDice = (table, notice) => html`
  <section class="paper card" aria-label=${say("Score card")}>
    <div class="column">${table.boxes.slice(0, UPPER_BOXES).map(box)}${bonus(table.bonus)}</div>
    <div class="column">${table.boxes.slice(UPPER_BOXES).map(box)}</div>
  </section>
  ${table.result ? ending(table.result) : felt(table, notice)}
`;

/** @param {Control} control */
function box(control) {
  const mark = control.advised ? "hint" : control.state === "best" ? "star" : null;
  const content = html`<span class="name">${control.text}</span>${mark ? icon(mark) : nothing}
    <span class="points">${control.points}</span>`;
  return pressable(control, "box", content);
}

/** @param {Bonus} bonus */
const bonus = ({ label, text, progress, share, earned }) => html`
  <div class="bonus" role="img" aria-label=${label} ?data-earned=${earned}>
    <span class="name">${text}</span>
    <span class="progress">${progress}</span>
    <span class="track"><span .style=${`--share: ${share}`}></span></span>
  </div>
`;

/** @type {(table: FiveDiceView, notice: Notice | null) => unknown} */
const felt = (table, notice) => html`<section class="play" aria-label=${say("Dice")}>
  <div class="tray">
    ${statusAndKeypad(table, notice)}
    <div class="dice" ?data-shaking=${table.dealing}>
      ${table.dice.map((die) => pressable(die, "die", html`${cube(die.face ?? 0)}<span class="tag">${die.tag}</span>`))}
    </div>
  </div>
  <div class="actions">
    ${button(table.undo, "button side")} ${rollButton(table.roll)} ${button(table.hint, "button side")}
  </div>
</section>`;
