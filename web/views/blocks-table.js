// A table made of blocks, such as Drop Dead's setup: a sheet that scrolls, and one button under the thumb.

import { html, nothing } from "lit-html";
import { blocks } from "./blocks.js";
import { button } from "./controls.js";
import { emblem } from "./emblem.js";
import { toast } from "./panel.js";
import { ending } from "./play.js";

/** @import { BlocksView, Emblem, Notice } from "../bridge" */

/** @type {(table: BlocksView, notice: Notice | null) => unknown} */
export const blocksTable = (table, notice) => html`
  <section class="paper setup scrolls" aria-label=${table.title}>
    ${table.sections.map((section) => html`<div class="blocks">${blocks(section)}</div>`)}
  </section>
  ${table.line_up ? lineUp(table.line_up) : nothing}
  ${
    table.result
      ? ending(table.result)
      : html`<div class="start">
          ${toast(notice)}
          <p role="alert">${table.problem ?? nothing}</p>
          <div class="ways">${table.beside_main ? button(table.beside_main) : nothing}${button(table.main, "button again")}</div>
        </div>`
  }
`;

/** @param {Emblem[]} players */
const lineUp = (players) =>
  html`<div class="line-up" .style=${`--count: ${players.length}`}>${players.map(emblem)}</div>`;
