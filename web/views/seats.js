// What the tables for several players share: a seat's row, and the call of the next player.

import { html, nothing } from "lit-html";
import { emblem } from "./emblem.js";
import { icon } from "./icons.js";

/** @import { Emblem, SeatRow } from "../bridge" */

/** @type {(seat: SeatRow, place?: string) => unknown} `place` is for the final standings. */
export const seat = (
  seat,
  place,
) => html`<li data-state=${seat.state} data-colour=${seat.emblem.colour} ?data-leads=${seat.leads}>
  <span class="visually-hidden">${seat.label}</span>
  <div class="seat" aria-hidden="true" .style=${`--share: ${seat.share}`}>
    ${place ? html`<span class="place">${place}</span>` : nothing}${emblem(seat.emblem)}
    <span class="who">
      <bdi>${seat.name}</bdi>${seat.leads ? icon("crown") : nothing}
      ${seat.tag ? html`<span class="badge" ?data-danger=${seat.in_danger}>${seat.tag}</span>` : nothing}
    </span>
    ${seat.chance ? html`<span class="chance">${seat.chance}</span>` : nothing}
    ${seat.team ? html`<span class="team">${seat.team}</span>` : nothing}
    <span class="sum" data-testid="seat-total" data-counts>${seat.total}</span>
  </div>
  ${seat.note === undefined ? nothing : html`<p class="luck" aria-hidden="true">${seat.note}</p>`}
  ${seat.earned.map((title) => html`<p class="earned" aria-hidden="true">${icon("star")}${title}</p>`)}
</li>`;

/** @type {(words: string, who: Emblem) => unknown} It covers the tray while there are words. */
export const call = (words, who) =>
  html`<div class="call" ?data-shown=${words} aria-hidden="true">${emblem(who)}<p>${words}</p></div>`;
