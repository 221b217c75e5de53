// What a room adds to the page: the strip that shows the others, the lobby's blocks, and "Your turn" in the title.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { until } from "lit-html/directives/until.js";
import { button, each, iconButton } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Company, InviteBlock, RoomRival, SeatBlock, ShownReaction } from "../bridge" */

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
const rival = ({ name, label, total, share }) => html`<li .style=${`--share: ${share}`}>
  <span class="visually-hidden">${label}</span>
  <bdi aria-hidden="true">${name}</bdi><b aria-hidden="true" data-testid="rival-total">${total}</b>
</li>`;

/** @param {ShownReaction} shown */
const reaction = (shown) => html`<p>${icon(shown.icon)}<bdi>${shown.name}</bdi></p>`;

/** @param {SeatBlock} seat */
export const lobbySeat = ({ name, about }) => html`<p class="lobby-seat">
  <bdi data-testid="room-seat">${name}</bdi>${about ? html`<small>${about}</small>` : nothing}
</p>`;

/** @type {{link: string, picture: Promise<unknown>} | undefined} */
let drawn;

/** @param {InviteBlock} invite */
export function invitation({ label, link, caption, code, share }) {
  if (link && drawn?.link !== link) {
    // Without the picture, the link and the code still invite.
    const picture = import("./room-qr.js").then(
      ({ qrCode }) => qrCode(link),
      () => nothing,
    );
    drawn = { link, picture };
  }
  return html`<div class="invite">
    <div class="qr" role="img" aria-label=${label}>${link ? until(drawn?.picture) : nothing}</div>
    <p class="code"><small>${caption}</small><b dir="ltr" translate="no" data-testid="room-code">${code}</b></p>
    ${button(share)}
    <p class="address" dir="ltr" translate="no" data-testid="room-link">${link}</p>
  </div>`;
}

/** @type {string | undefined} */
let usualTitle;

/** @param {string | undefined} alert What a tab in the background should say. */
export function showInTitle(alert) {
  if (alert) {
    usualTitle ??= document.title;
    document.title = `${alert} · ${usualTitle}`;
  } else if (usualTitle !== undefined) {
    document.title = usualTitle;
    usualTitle = undefined;
  }
}
