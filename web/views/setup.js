// Drop Dead's setup: a sheet that scrolls, and Start under the thumb.

import { html, nothing } from "lit-html";
import { blocks } from "./blocks.js";
import { button } from "./controls.js";

/** @param {import("./types").Table} table */
export const setup = (table) => html`
  <section class="paper setup scrolls" aria-label="Setup">
    ${table.sections.map((/** @type {import("./types").Block[]} */ section) => html`<div class="blocks">${blocks(section)}</div>`)}
  </section>
  <div class="start">
    <p role="alert">${table.problem ?? nothing}</p>
    ${button(table.start, "button again")}
  </div>
`;
