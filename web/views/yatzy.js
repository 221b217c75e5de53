// The Yatzy table: the thrower's card in front of the others, or with room for it, all the cards side by side.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { say } from "../words.js";
import { allCards } from "./all-cards.js";
import { card, columns } from "./card.js";
import { cardPlay } from "./card-play.js";
import { iconButton, pressable } from "./controls.js";
import { emblem } from "./emblem.js";
import { finale } from "./finale.js";
import { icon } from "./icons.js";
import { call } from "./seats.js";

/** @import { Notice, SeatRow, YatzyView } from "../bridge" */

const ROOM_FOR_NAMES = 2;

/** Room for fifteen rows, with the dice beside or under them. */
export const roomForAllCards = matchMedia(
  "(min-width: 56rem) and (min-height: 40rem) and (min-aspect-ratio: 6/5), (min-width: 37.5rem) and (min-height: 57rem)",
);

/** @type {(table: YatzyView, notice: Notice | null) => unknown} */
export function yatzy(table, notice) {
  if (table.result && table.finale) return finale(table.seats, table.finale, table.result);
  const thrower = table.seats[table.in_front];
  const sideBySide = roomForAllCards.matches && table.seats.length > 1;
  return html`
    ${guard([table.boxes, sideBySide], () => (sideBySide ? everyCard(table) : frontCard(table)))}
    ${cardPlay(table, notice, {
      colour: thrower.emblem.colour,
      above: sideBySide ? whoseTurn(thrower) : nothing,
      over: call(table.call, thrower.emblem),
    })}
  `;
}

/** @param {YatzyView} table */
const frontCard = (table) => html`<div class="stack" data-colour=${table.seats[table.in_front].emblem.colour}>
  <div class="tabs">
    <ol aria-label=${say("Standings")} ?data-crowded=${table.seats.length > ROOM_FOR_NAMES} data-count=${table.seats.length}>
      ${table.seats.map(tab)}
    </ol>
    ${table.seats.length > 1 ? pressable(table.show_all, "show-all", icon("columns")) : nothing}
  </div>
  ${card(table, columns(table))}
</div>`;

/** @param {SeatRow} seat */
const tab = (seat) => html`<li data-state=${seat.state} data-colour=${seat.emblem.colour} ?data-leads=${seat.leads}>
  <span class="visually-hidden">${seat.label}</span>
  <div aria-hidden="true">
    ${emblem(seat.emblem)}<bdi>${seat.name}</bdi><b data-testid="seat-total" translate="no" data-counts>${seat.total}</b>
  </div>
</li>`;

/** @param {YatzyView} table The thrower's column has the table's own boxes. */
function everyCard(table) {
  const rows = table.cards.rows.map((row) => {
    const box = table.boxes.find(({ id }) => id === row.id);
    return { ...row, cells: row.cells.map((cell, seat) => (seat === table.in_front && box) || cell) };
  });
  return card(table, allCards({ ...table.cards, rows }, iconButton(table.about)), "side-by-side");
}

/** @param {SeatRow} seat It is drawn anew for each player, so that they are seen to arrive. */
const whoseTurn = (seat) =>
  keyed(seat.emblem.colour, html`<p class="whose-turn">${emblem(seat.emblem)}<bdi>${seat.name}</bdi></p>`);
