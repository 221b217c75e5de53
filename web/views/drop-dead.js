// The Drop Dead table: the standings, and one player's turn on the felt.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { button, each } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";
import { ending, rollButton, statusAndKeypad } from "./play.js";

/** @import { DropDeadDie, DropDeadView, Notice, SeatRow, ThrowChip } from "../bridge" */

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
export const dropDead = (table, notice) => html`
  <section class="paper standings" aria-label=${say("Standings")} .style=${`--seats: ${table.seats.length}`}>
    <div class="seat heads" aria-hidden="true">
      <span class="who">${table.columns[0]}</span><span class="chance">${table.columns[1]}</span>
      <span class="sum">${table.columns[2]}</span>
    </div>
    <ol>${table.seats.map(seat)}</ol>
    <div class="tools">${each(table.tools, (tool) => button(tool, "button tool"))}</div>
  </section>
  ${table.result ? ending(table.result) : felt(table, notice)}
`;

/** @param {SeatRow} seat */
const seat = (seat) => html`<li data-state=${seat.state} ?data-leads=${seat.leads}>
  <span class="visually-hidden">${seat.label}</span>
  <div class="seat" aria-hidden="true" ?data-turns=${seat.turns} .style=${`--share: ${seat.share}`}>
    <span class="who">
      ${seat.team ? html`<span class="team" data-side=${seat.side}>${seat.team}</span>` : nothing}
      <bdi>${seat.name}</bdi>${seat.computer ? icon("computer") : nothing}
      ${seat.tag ? html`<span class="badge">${seat.tag}</span>` : nothing}
    </span>
    <span class="chance">${seat.chance}</span>
    <span class="sum" data-testid="seat-total" data-counts>${seat.total}</span>
    ${seat.turns ? html`<span class="turns">${seat.turns}</span>` : nothing}
  </div>
</li>`;

/** @param {DropDeadDie} die */
const die = ({ id, label, face, dead, shift }) => html`
  <div class="die" role="img" data-control=${id} aria-label=${label} ?data-dead=${dead} ?data-fresh=${!face} .style=${`--shift: ${shift}`}>
    ${cube(face)}${icon("close")}
  </div>
`;

/** @param {ThrowChip} thrown */
const chip = ({ text, dead }) => html`<span ?data-dead=${dead}>${text}</span>`;

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
const felt = (table, notice) => html`<section class="play" aria-label=${say("This turn")}>
  <div class="tray">
    <div class="turn">
      <p><bdi>${table.turn.name}</bdi><b data-counts>${table.turn.points}</b><span>${say("this turn")}</span></p>
      <div class="trail" aria-hidden="true">${table.trail.map(chip)}</div>
    </div>
    <div class="dice" ?data-shaking=${table.dealing}>${table.dice.map(die)}</div>
    ${statusAndKeypad(table, notice)}
  </div>
  <div class="actions">
    ${button(table.aside, "button side")} ${rollButton(table.roll)}
    ${table.bank ? button(table.bank, "button side bank") : nothing}
  </div>
</section>`;
