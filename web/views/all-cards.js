// Every player's card side by side, with a column for each.

import { html, nothing } from "lit-html";
import { pressable } from "./controls.js";
import { emblem } from "./emblem.js";
import { icon } from "./icons.js";
import { needs } from "./needs.js";

/** @import { AllCardsBlock, CardColumn, CardRow } from "../bridge" */

const ROOM_FOR_NAMES = 4;

/** @type {(block: AllCardsBlock, corner?: unknown) => unknown} */
export const allCards = ({ label, columns, rows, total, in_play }, corner = nothing) => html`<div
  class="all-cards grid"
  role="table"
  aria-label=${label}
  ?data-crowded=${columns.length > ROOM_FOR_NAMES}
  .style=${`--columns: ${columns.length}`}
>
  <div role="row" class="heads"><div role="cell">${corner}</div>${columns.map(head)}</div>
  ${rows.map((each) => row(each, columns))}
  <div role="row" class="totals">
    <div role="rowheader">${total}</div>
    ${columns.map(
      (
        column,
      ) => html`<div role="cell" data-colour=${column.emblem.colour} ?data-playing=${column.playing} ?data-leads=${column.leads}>
        <b data-testid=${in_play ? "seat-total" : nothing} translate="no" data-counts>${column.total}</b>
      </div>`,
    )}
  </div>
</div>`;

/** @param {CardColumn} column */
const head = ({ name, emblem: who, playing, leads }) => html`<div
  role="columnheader"
  data-colour=${who.colour}
  ?data-playing=${playing}
  aria-current=${playing ? "true" : nothing}
>
  ${emblem(who)}<bdi>${name}</bdi>${leads ? icon("crown") : nothing}
</div>`;

/** @type {(row: CardRow, columns: CardColumn[]) => unknown} */
const row = ({ id, name, needs: faces, cells }, columns) => html`<div role="row" data-row=${id}>
  <div role="rowheader"><span class="name">${name}</span>${faces.length ? needs(faces) : nothing}</div>
  ${cells.map(
    (each, seat) =>
      html`<div role="cell" data-colour=${columns[seat].emblem.colour} ?data-playing=${columns[seat].playing}>${cell(each)}</div>`,
  )}
</div>`;

/** @param {CardRow["cells"][number]} content */
function cell(content) {
  if (typeof content === "number") return html`<span class="written">${content}</span>`;
  if (typeof content === "string") return html`<small>${content}</small>`;
  const points = html`<span class="points">${content.points}</span>`;
  return pressable(content, "box", html`${content.advised ? icon("hint") : nothing}${points}`);
}
