// What a room adds to the page: the strip under the rail, the lobby's blocks, and a watcher's screen.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import { encode } from "uqr";
import { say } from "../words.js";
import { blocks } from "./blocks.js";
import { button, each, iconButton } from "./controls.js";
import { cube } from "./dice.js";
import { emblem } from "./emblem.js";
import { podium } from "./finale.js";
import { icon } from "./icons.js";
import { toast } from "./panel.js";
import { ending } from "./play.js";
import { seat } from "./seats.js";

/** @import { InviteBlock, Notice, RoomStrip, SeatBlock, ShownReaction, WatchedDie, WatchView } from "../bridge" */

const QUIET_ZONE = 4;

/** @param {RoomStrip} strip */
export const roomStrip = (strip) => html`<section class="room-strip" aria-label=${strip.label}>
  <div class="others">${others(strip)}</div>
  ${each(strip.buttons, iconButton)}
  <div class="reactions" aria-hidden="true">${repeat(strip.reactions, ({ id }) => id, reaction)}</div>
</section>`;

/** @param {RoomStrip} strip */
function others({ picker, action, line, urgent }) {
  if (picker.length) return html`<div class="picker">${each(picker, iconButton)}</div>`;
  if (action) return each([action], (control) => button(control));
  return html`<p data-testid="room-line" ?data-urgent=${urgent}>${line}</p>`;
}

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
  ${share ? button(share) : nothing}
  <p class="address" dir="ltr" translate="no" data-testid="room-link">${link}</p>
</div>`;

/** @param {string} link */
function qrCode(link) {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg viewBox=${`0 0 ${size} ${size}`} shape-rendering="crispEdges"><path d=${squares.join("")} /></svg>`;
}

/** @type {(table: WatchView, notice: Notice | null) => unknown} */
export const watch = (table, notice) => html`
  <section class="paper standings scrolls" aria-label=${say("Standings")} tabindex="0" .style=${`--seats: ${table.seats.length}`}>
    ${table.cards ? blocks([table.cards]) : html`<ol>${table.seats.map((row) => seat(row))}</ol>`}
  </section>
  ${table.result ? ending(table.result, table.finale && podium(table.finale.podium)) : watchedTurn(table, notice)}
  <section class="paper way-in" aria-label=${table.invite.caption}>${invitation(table.invite)}</section>
`;

/** @type {(table: WatchView, notice: Notice | null) => unknown} */
const watchedTurn = ({ seats, thrower, turns_played, points, caption, dice }, notice) => html`<section class="play"
  data-colour=${thrower?.emblem.colour ?? nothing} aria-label=${say("This turn")}>
  <div class="tray">
    <p class="watched-thrower" .style=${`--racers: ${turns_played.length}`}>
      ${thrower ? html`${emblem(thrower.emblem)}<bdi>${thrower.name}</bdi><b>${points}</b>` : nothing}
      ${turns_played.map((turns, at) => html`<span role="img" aria-label=${seats[at].label}>${emblem(seats[at].emblem)}${turns}</span>`)}
    </p>
    <div class="dice">${dice.map(watchedDie)}</div>
    <div class="status" ?data-covered=${notice}><p><b>${caption}</b></p>${toast(notice)}</div>
  </div>
</section>`;

/** @param {WatchedDie} die */
const watchedDie = ({ id, label, face, held, dead }) => html`
  <div class="die" role="img" data-control=${id} aria-label=${label} ?data-held=${held} ?data-dead=${dead}>
    ${cube(face)}${icon("skull")}
  </div>
`;
