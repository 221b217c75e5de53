// Draws a whole view.

import { html, nothing, render } from "lit-html";
import { button, iconButton } from "./controls.js";
import { dropDead } from "./drop-dead.js";
import { fiveDice } from "./five-dice.js";
import { keepingFocus } from "./focus.js";
import { icon } from "./icons.js";
import { countUp, freeze } from "./motion.js";
import { dialog, toast } from "./panel.js";
import { setup } from "./setup.js";
import { answerFingers, watchTaps } from "./taps.js";

/** @import { Table, View } from "./types" */

const SCREENS = { "five-dice": fiveDice, "drop-dead": dropDead, setup };
const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {View} */
let latest;
answerFingers(root);
const isSettling = watchTaps(
  root,
  () => latest,
  () => draw(latest),
);

/** @param {View} view */
export function draw(view) {
  latest = view;
  const { table, panel, cover, notice } = view;
  // A notice takes the status line's place where it can, and there hides nothing that a player needs.
  const docked = !panel && !cover && !table.result && !table.keypad && table.status && !table.status.coach;
  const shown = { ...table, notice: docked ? notice : null };
  if (isSettling() && table.roll?.enabled) shown.roll = { ...table.roll, enabled: false, state: "settling" };
  const page = html`
    <div class="table" data-screen=${table.screen} tabindex="-1">
      ${bar(table)}
      <div class="felt" ?inert=${Boolean(cover)}>${SCREENS[table.screen](shown)}</div>
      ${
        cover
          ? html`<div class="cover">${icon("pause")}<h2>${cover.title}</h2>${button(cover.resume, "button again")}</div>`
          : nothing
      }
    </div>
    ${dialog(panel, notice)} ${panel || docked ? nothing : toast(notice)}
  `;
  document.documentElement.dataset.theme = table.theme;
  keepingFocus(panel?.depth ?? 0, () => render(page, root));
  freeze(Boolean(cover));
  for (const number of root.querySelectorAll("[data-counts]")) countUp(/** @type {HTMLElement} */ (number));
}

/** @param {Table} table */
const bar = (table) => html`<div class="rail">
  ${iconButton(table.menu)}
  <div class="title"><h1>${table.title}</h1><p>${table.subtitle}</p></div>
  ${
    table.total === undefined
      ? nothing
      : html`<p class="score">
          <span class="visually-hidden">Total</span><b data-testid="total" data-counts>${table.total}</b>
          <span class="best">${table.best}</span>
        </p>`
  }
  ${iconButton(table.sound)} ${iconButton(table.pause)}
</div>`;
