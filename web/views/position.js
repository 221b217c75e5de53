// A card and its dice as they stood, for the coach's sheets.

import { html, nothing } from "lit-html";
import { pressable } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";

/** @import { Control, PositionBlock } from "../bridge" */

const UPPER_BOXES = 6;

/**
 * What cannot be pressed is only a picture, so that a review is not a sheet of disabled buttons.
 * @type {(control: Control, kind: string, content: unknown) => unknown}
 */
const piece = (control, kind, content) =>
  control.enabled
    ? pressable(control, kind, content)
    : html`<span class=${kind} role="img" aria-label=${control.label} data-state=${control.state ?? nothing}
        ?data-held=${control.pressed} ?data-played=${control.current} ?data-advised=${control.advised}>${content}</span>`;

/** @param {Control} control */
function box(control) {
  const mark = control.advised ? icon("check") : control.current ? icon("close") : nothing;
  return piece(control, "position-box", html`<span>${control.text}</span>${mark} <b>${control.points}</b>`);
}

/** @type {(block: PositionBlock, words: unknown) => unknown} */
export const position = ({ boxes, bonus, dice, caption }, words) => html`<div class="position">
  <div class="position-card" .style=${`--cells: ${boxes.length + 1}`} ?data-choosing=${boxes.some((each) => each.enabled)}>
    ${boxes.slice(0, UPPER_BOXES).map(box)}
    <span class="position-box" data-state="bonus"><span>${bonus[0]}</span><b>${bonus[1]}</b></span>
    ${boxes.slice(UPPER_BOXES).map(box)}
  </div>
  <div class="position-side blocks">
    <div class="position-felt">
      <div class="position-dice">${dice.map((die) => piece(die, "position-die", cube(die.face ?? 0)))}</div>
      <small>${caption}</small>
    </div>
    ${words}
  </div>
</div>`;
