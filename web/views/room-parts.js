// What a room adds to the page: the strip that shows the others, and the lobby's blocks.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { encode } from "uqr";
import { button, each, iconButton } from "./controls.js";
import { emblem } from "./emblem.js";
import { icon } from "./icons.js";

/** @import { Company, InviteBlock, RoomRival, SeatBlock, ShownReaction } from "../bridge" */

const QUIET_ZONE = 4;

/** @param {Company} company */
export const companyStrip = (company) => html`<section class="company" aria-label=${company.label}>
  <div class="others">${others(company)}</div>
  ${each(company.buttons, iconButton)}
  <div class="reactions" aria-hidden="true">${repeat(company.reactions, ({ id }) => id, reaction)}</div>
</section>`;

/** @param {Company} company */
function others({ picker, action, line, urgent, rivals }) {
  if (picker.length) return html`<div class="picker">${each(picker, iconButton)}</div>`;
  if (action) return each([action], (control) => button(control));
  if (line) return html`<p data-testid="room-line" ?data-urgent=${urgent}>${line}</p>`;
  return html`<ul class="room-rivals">${rivals.map(rival)}</ul>`;
}

/** @param {RoomRival} rival */
const rival = ({
  name,
  label,
  emblem: picture,
  total,
  share,
}) => html`<li data-colour=${picture.colour} .style=${`--share: ${share}`}>
  <span class="visually-hidden">${label}</span>
  ${emblem(picture)}<bdi aria-hidden="true">${name}</bdi><b aria-hidden="true" data-testid="rival-total">${total}</b>
</li>`;

/** @param {ShownReaction} shown */
const reaction = (shown) => html`<p data-colour=${shown.colour}>${icon(shown.icon)}<bdi>${shown.name}</bdi></p>`;

/** @param {SeatBlock} seat */
export const lobbySeat = ({ name, about, score }) => html`<p class="room-seat">
  <bdi data-testid="room-seat">${name}</bdi>${about ? html`<small>${about}</small>` : nothing}
</p>${score ? html`<b class="room-score">${score}</b>` : nothing}`;

/** @param {InviteBlock} invite */
export const invitation = ({ label, link, caption, code, share }) => html`<div class="invite">
  <div class="qr" role="img" aria-label=${label}>${guard([link], () => qrCode(link))}</div>
  <p class="code"><small>${caption}</small><b dir="ltr" translate="no" data-testid="room-code">${code}</b></p>
  ${button(share)}
  <p class="address" dir="ltr" translate="no" data-testid="room-link">${link}</p>
</div>`;

/** @param {string} link */
function qrCode(link) {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg viewBox=${`0 0 ${size} ${size}`} shape-rendering="crispEdges"><path d=${squares.join("")} /></svg>`;
}
