// The end of a game for several: the standings, the podium, the chart of the race, and the evening's wins.

import { html, nothing, svg } from "lit-html";
import { say } from "../words.js";
import { emblem } from "./emblem.js";
import { icon } from "./icons.js";
import { ending } from "./play.js";
import { seat } from "./seats.js";

/** @import { Finale, Place, PodiumStep, Race, RaceLine, Result, SeatRow, Wins } from "../bridge" */

/** @type {(seats: SeatRow[], finale: Finale, result: Result) => unknown} */
export const finale = (seats, parts, result) => html`
  <section class="paper standings final scrolls" aria-label=${say("Standings")} tabindex="0">
    <ol ?data-crowded=${seats.length > 4} ?data-teams=${parts.places[0].team}>${parts.places.map((each) => place(each, seats))}</ol>
    ${race(parts.race)} ${wins(parts.wins)}
  </section>
  ${ending(result, podium(parts.podium))}
`;

/** @type {(place: Place, rows: SeatRow[]) => unknown} */
function place({ place, seats, team }, rows) {
  if (!team) return seat(rows[seats[0]], place);
  return html`<li class="pair">
    <p><span class="place">${place}</span><b>${team[0]}</b><b class="sum">${team[1]}</b></p>
    <ul>${seats.map((at) => seat(rows[at]))}</ul>
  </li>`;
}

/** @param {PodiumStep[]} steps */
export const podium = (steps) => html`<div class="podium">
  ${steps.map(
    ({ place, label, names, emblems }) => html`<div role="img" aria-label=${label} data-place=${place}>
      <div class="standing" .style=${`--count: ${emblems.length}`}>${emblems.map(emblem)}</div>
      <div class="plinth">${place === 1 ? icon("trophy") : html`<b>${place}</b><bdi>${names}</bdi>`}</div>
    </div>`,
  )}
</div>`;

/** @param {Race} race */
function race({ label, rounds, ends, lines }) {
  const highest = Math.max(1, ...lines.flatMap((line) => line.totals));
  /** @type {(total: number, round: number) => [number, number]} In percent of the chart. */
  const point = (total, round) => [(100 * round) / rounds, 100 - (100 * total) / highest];

  /** @param {RaceLine} line */
  function track(line) {
    const points = line.totals.map(point).join(" ");
    return svg`<g data-colour=${line.emblem.colour}><polyline class="edge" points=${points} /><polyline points=${points} /></g>`;
  }
  /** @param {RaceLine} line */
  function runner(line) {
    const [left, top] = line.totals.map(point)[line.totals.length - 1];
    return html`<span .style=${`left: ${left}%; top: ${top}%`}>${emblem(line.emblem)}</span>`;
  }

  return html`<div class="race" role="img" aria-label=${label}>
    <div class="tracks">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">${lines.map(track)}</svg>${lines.map(runner)}
    </div>
    <p><b>${ends[0]}</b><span>${ends[1]}</span></p>
  </div>`;
}

/** @param {Wins | null} wins Its line is kept free until they have been counted. */
const wins = (wins) => html`<p class="wins">
  ${
    wins
      ? html`<b>${wins.title}</b><span role="img" aria-label=${wins.label}>
          ${wins.counts.map(([who, count]) => html`<span>${emblem(who)}${count}</span>`)}
        </span>`
      : nothing
  }
</p>`;
