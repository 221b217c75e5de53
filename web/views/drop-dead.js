// The Drop Dead table: the standings, and one player's turn on the felt.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { say } from "../words.js";
import { button, each, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { emblem } from "./emblem.js";
import { podium, race, wins } from "./finale.js";
import { icon } from "./icons.js";
import { ending, mainPlace, rollButton, statusAndKeypad } from "./play.js";

/** @import { Control, DropDeadDie, DropDeadView, Finale, Notice, Result, SeatRow, TurnSoFar } from "../bridge" */

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
export const dropDead = (table, notice) =>
  table.result && table.finale ? finished(table.seats, table.finale, table.result) : inPlay(table, notice);

/** @type {(seats: SeatRow[], finale: Finale, result: Result) => unknown} */
const finished = (seats, finale, result) => html`
  <section class="paper standings final scrolls" aria-label=${say("Standings")} tabindex="0">
    <ol ?data-crowded=${seats.length > 4}>${seats.map(seat)}</ol>
    ${race(finale.race)} ${wins(finale.wins)}
  </section>
  ${ending(result, podium(finale.podium))}
`;

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
const inPlay = (table, notice) => html`
  <section class="paper standings" aria-label=${say("Standings")} .style=${`--seats: ${table.seats.length}`}>
    <ol>${table.seats.map(seat)}</ol>
    <div class="tools" data-count=${table.tools.length}>${each(table.tools, (tool) => button(tool, "button tool"))}</div>
  </section>
  <section class="play" data-colour=${table.turn.emblem.colour} aria-label=${say("This turn")}>
    <div class="tray">
      <div class="turn">
        ${thrower(table.turn)}
        <div class="deadly" role="img" aria-label=${table.deadly.label} data-deadly>
          ${icon("skull")}${table.deadly.faces.map(cube)}
        </div>
      </div>
      <div class="dice" ?data-shaking=${table.dealing}>${table.dice.map(die)}</div>
      ${statusAndKeypad(table, notice)}
      <div class="call" ?data-shown=${table.call} aria-hidden="true">${emblem(table.turn.emblem)}<p>${table.call}</p></div>
    </div>
    <div class="actions">
      ${mainPlace(table.aside, table.aside.detail ? wholeTurn(table.aside) : button(table.aside, "button side"))}
      ${rollButton(table.roll)}
      ${table.bank ? button(table.bank, "button side bank") : nothing}
    </div>
  </section>
`;

/** @param {SeatRow} seat */
const seat = (seat) => html`<li data-state=${seat.state} data-colour=${seat.emblem.colour} ?data-leads=${seat.leads}>
  <span class="visually-hidden">${seat.label}</span>
  <div class="seat" aria-hidden="true" .style=${`--share: ${seat.share}`}>
    ${emblem(seat.emblem)}
    <span class="who">
      <bdi>${seat.name}</bdi>${seat.leads ? icon("crown") : nothing}
      ${seat.tag ? html`<span class="badge" ?data-danger=${seat.in_danger}>${seat.tag}</span>` : nothing}
    </span>
    ${seat.chance ? html`<span class="chance">${seat.chance}</span>` : nothing}
    ${seat.team ? html`<span class="team">${seat.team}</span>` : nothing}
    <span class="sum" data-testid="seat-total" data-counts>${seat.total}</span>
  </div>
  ${seat.earned.map((title) => html`<p class="earned" aria-hidden="true">${icon("star")}${title}</p>`)}
</li>`;

/** @param {TurnSoFar} turn It is drawn anew for each player, so that they are seen to arrive. */
const thrower = (turn) =>
  keyed(
    turn.emblem.colour,
    html`<div class="thrower">
      ${emblem(turn.emblem)}<bdi>${turn.name}</bdi>
      <p class="turn-points"><b data-counts>${turn.points}</b> <span class="visually-hidden">${say("this turn")}</span></p>
      <p class="need" ?data-remark=${turn.remark}>${turn.remark || turn.need}</p>
    </div>`,
  );

/** @param {DropDeadDie} die */
const die = ({ id, label, face, dead, shift }) => html`
  <div class="die" role="img" data-control=${id} aria-label=${label} ?data-dead=${dead} ?data-fresh=${!face} .style=${`--shift: ${shift}`}>
    ${cube(face)}${icon("skull")}
  </div>
`;

/** @param {Control} auto */
function wholeTurn(auto) {
  const words = html`${icon(auto.icon ?? "auto")}<span><b>${auto.text}</b> <small>${auto.detail}</small></span>`;
  return pressable(auto, "button whole-turn", words);
}
