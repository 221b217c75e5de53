// A score card.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { iconButton, press, pressable } from "./controls.js";
import { icon } from "./icons.js";
import { askingAboutBoxes } from "./long-press.js";
import { needs } from "./needs.js";

/** @import { Bonus, Control, CardView } from "../bridge" */

const UPPER_BOXES = 6;

const asking = askingAboutBoxes((name) => press("ask", name));

/** @type {(table: CardView, content: unknown, kind?: string) => unknown} The paper, which hears questions about boxes. */
export const card = (table, content, kind = "") => html`<section
  class=${`paper card ${kind}`}
  .style=${`--boxes: ${table.boxes.length}; --half: ${rowsOf(table)}`}
  aria-label=${say("Score card")}
  @pointerdown=${asking.down}
  @pointerup=${asking.up}
  @pointercancel=${asking.cancel}
  @pointerleave=${asking.cancel}
  @click=${asking.click}
  @contextmenu=${asking.menu}
><h2 class="visually-hidden">${say("Score card")}</h2>${content}</section>`;

/** @param {CardView} table The bonus has a row too. */
const rowsOf = (table) => Math.ceil((table.boxes.length + 1) / 2);

/** @param {CardView} table One card in two columns of equal length. */
export function columns(table) {
  const fold = rowsOf(table) - 1;
  return html`
    <div class="column">
      ${table.boxes.slice(0, UPPER_BOXES).map(upperBox)}
      <div class="bonus-row">${iconButton(table.about)}${bonus(table.bonus)}</div>
      ${table.boxes.slice(UPPER_BOXES, fold).map(lowerBox)}
    </div>
    <div class="column">${table.boxes.slice(fold).map(lowerBox)}</div>
  `;
}

/** @param {Control} control */
const upperBox = (control) =>
  box(control, html`${needs(control.needs ?? [])}<span class="name">${control.text}</span>`);

/** @param {Control} control */
const lowerBox = (control) =>
  box(
    control,
    html`<span class="about">
      <span class="name">${control.text}</span>
      <span class="picture" data-value=${control.value ?? nothing}>${needs(control.needs ?? [])}</span>
    </span>`,
  );

/** @type {(control: Control, about: unknown) => unknown} */
const box = (control, about) =>
  pressable(
    control,
    "box",
    html`${about}${control.advised ? icon("hint") : nothing}
      ${control.detail ? html`<span class="extra" data-points=${control.detail}></span>` : nothing}<span class="points">${control.points}</span>`,
  );

/** @param {Bonus} bonus */
const bonus = ({ label, text, value, progress, figure, state }) => html`
  <div class="bonus" role="img" aria-label=${label} data-state=${state}>
    <span class="about">
      <span class="name" data-value=${value}>${text}</span>
      <span class="progress">${progress}</span>
    </span>
    <span class="points">${figure}</span>
  </div>
`;
