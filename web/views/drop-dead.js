// The Drop Dead table: the standings, and one player's turn on the felt.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { say } from "../words.js";
import { button, each, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { emblem } from "./emblem.js";
import { finale } from "./finale.js";
import { icon } from "./icons.js";
import { mainPlace, rollButton, statusAndKeypad } from "./play.js";
import { call, seat } from "./seats.js";

/** @import { Control, DropDeadDie, DropDeadView, Notice, TurnSoFar } from "../bridge" */

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
export const dropDead = (table, notice) =>
  table.result && table.finale ? finale(table.seats, table.finale, table.result) : inPlay(table, notice);

/** @type {(table: DropDeadView, notice: Notice | null) => unknown} */
const inPlay = (table, notice) => html`
  <section class="paper standings" aria-label=${say("Standings")} .style=${`--seats: ${table.seats.length}`}>
    <ol>${table.seats.map((row) => seat(row))}</ol>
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
      ${call(table.call, table.turn.emblem)}
    </div>
    <div class="actions">
      ${mainPlace(table.aside, table.aside.detail ? wholeTurn(table.aside) : button(table.aside, "button side"))}
      ${rollButton(table.roll)}
      ${table.bank ? button(table.bank, "button side bank") : nothing}
    </div>
  </section>
`;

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
