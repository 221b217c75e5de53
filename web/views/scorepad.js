// Drop Dead's scorepad. The names and the totals stay in view while the rounds scroll between them.

import { html, nothing } from "lit-html";
import { button } from "./controls.js";
import { emblem } from "./emblem.js";

/** @param {import("../bridge").ScorepadRow} row */
const round = ({ title, turns }) => html`<tr>
  <th scope="row">${title}</th>
  ${turns.map((turn) => html`<td>${typeof turn === "string" ? turn : button(turn, "correctable")}</td>`)}
</tr>`;

/** @param {import("../bridge").ScorepadBlock} pad */
export const scorepad = ({ label, titles, players, teams, rows, note }) => html`
  <div class="scorepad" ?data-crowded=${players.length > 5} ?data-teams=${teams.length}>
    <table aria-label=${label}>
      <thead>
        <tr>
          <th scope="col"><span class="visually-hidden">${titles[0]}</span></th>
          ${players.map((player) => html`<th scope="col">${emblem(player.emblem)}<bdi>${player.name}</bdi></th>`)}
        </tr>
      </thead>
      <tbody>${rows.map(round)}</tbody>
      <tfoot>
        <tr><th scope="row">${titles[1]}</th>${players.map((player) => html`<td>${player.total}</td>`)}</tr>
        ${
          teams.length
            ? html`<tr class="teams"><td></td>${teams.map(([name, total]) => html`<td colspan="2"><small>${name}</small> ${total}</td>`)}</tr>`
            : nothing
        }
      </tfoot>
    </table>
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </div>
`;
