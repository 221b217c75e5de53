// The Five Dice table: the card, and the dice on the felt.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { card, columns } from "./card.js";
import { cardPlay } from "./card-play.js";
import { ending } from "./play.js";

/** @import { FiveDiceView, Notice, Rival } from "../bridge" */

/**
 * The card is passed over when only the dice are drawn, as they land.
 * @type {(table: FiveDiceView, notice: Notice | null) => unknown}
 */
export const fiveDice = (table, notice) =>
  html`${guard([table.boxes], () => card(table, columns(table)))}${table.result ? ending(table.result) : felt(table, notice)}`;

/** @param {Rival} rival */
const standing = ({ name, total, detail, you, leads }) => html`<li ?data-you=${you} ?data-leads=${leads}>
  <bdi>${name}</bdi><small>${detail}</small><b data-testid=${you ? nothing : "rival-total"}>${total}</b>
</li>`;

/** @type {(table: FiveDiceView, notice: Notice | null) => unknown} */
const felt = (table, notice) =>
  cardPlay(table, notice, {
    above: table.rivals ? html`<ul class="rivals">${table.rivals.map(standing)}</ul>` : nothing,
  });
