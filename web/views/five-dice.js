// The Five Dice table: the card, and the dice on the felt.

import { html, nothing } from "lit-html";
import { button, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";
import { ending, rollButton, statusAndKeypad } from "./play.js";

/** @import { Control, Table } from "./types" */

const UPPER_BOXES = 6;

/** @param {Table} table */
export const fiveDice = (table) => html`
  <section class="paper card" aria-label="Score card">
    <div class="column">${table.boxes.slice(0, UPPER_BOXES).map(box)}${bonus(table.bonus)}</div>
    <div class="column">${table.boxes.slice(UPPER_BOXES).map(box)}</div>
  </section>
  ${table.result ? ending(table.result) : felt(table)}
`;

/** @param {Control} control */
function box(control) {
  const mark = control.advised ? "hint" : control.state === "best" ? "star" : null;
  const content = html`<span class="name">${control.text}</span>${mark ? icon(mark) : nothing}
    <span class="points">${control.points}</span>`;
  return pressable(control, "box", content);
}

/** @param {{label: string, text: string, progress: string, share: number, earned: boolean}} bonus */
const bonus = ({ label, text, progress, share, earned }) => html`
  <div class="bonus" role="img" aria-label=${label} ?data-earned=${earned}>
    <span class="name">${text}</span>
    <span class="progress">${progress}</span>
    <span class="track"><span .style=${`--share: ${share}`}></span></span>
  </div>
`;

/** @param {Table} table */
const felt = (table) => html`<section class="play" aria-label="Dice">
  <div class="tray">
    ${statusAndKeypad(table)}
    <div class="dice" ?data-shaking=${table.dealing}>
      ${table.dice.map((/** @type {Control} */ die) =>
        pressable(die, "die", html`${cube(die.face)}<span class="tag">${die.tag}</span>`),
      )}
    </div>
  </div>
  <div class="actions">
    ${button(table.undo, "button side")} ${rollButton(table.roll)} ${button(table.hint, "button side")}
  </div>
</section>`;
