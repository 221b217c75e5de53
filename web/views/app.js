// Draws a whole view.

import { html, nothing, render } from "lit-html";
import { say, sideBySide } from "../words.js";
import { blocksTable } from "./blocks-table.js";
import { button, iconButton } from "./controls.js";
import { dropDead } from "./drop-dead.js";
import { fiveDice } from "./five-dice.js";
import { keepingFocus } from "./focus.js";
import { icon } from "./icons.js";
import { countUp, freeze } from "./motion.js";
import { dialog, toast } from "./panel.js";
import { roomStrip, watch } from "./room.js";
import { answerFingers, hurryOnAnyInput, shieldSecondTaps } from "./taps.js";
import { showTitle } from "./title.js";
import { refreshTranslatedText } from "./translated.js";
import { roomForAllCards, yatzy } from "./yatzy.js";
import { yatzyScorepad } from "./yatzy-scorepad.js";

/** @import { Frame, Notice, Preview, TableView, View } from "../bridge" */

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const MARK = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=icon]")).href;

/** @type {View} */
let latest;
answerFingers(root);
hurryOnAnyInput(() => latest);
const keepShield = shieldSecondTaps(root, () => latest);
roomForAllCards.addEventListener("change", () => latest && draw(latest));

/** @param {Preview} preview */
export const drawAlone = (preview) => draw({ ...preview, panel: null, cover: null, notice: null });

/** @param {View} view The table as it stands for a moment, while a throw's result is kept back. */
export const drawPassing = (view) => draw(view, { passing: true });

/** @param {View} view */
export function draw(view, { passing = false } = {}) {
  latest = view;
  root.toggleAttribute("data-passing", passing);
  const { frame, table, panel, cover, notice } = view;
  const docked = !panel && !cover && hasPlaceForNotice(table);
  const page = html`
    <div class="table" data-screen=${table.screen} tabindex="-1">
      ${bar(frame, table)}
      <div class="felt" ?inert=${Boolean(cover)}>${felt(table, docked ? notice : null)}</div>
      ${
        cover
          ? html`<div class="cover">${icon("pause")}<h2>${cover.title}</h2>${button(cover.resume, "button again")}</div>`
          : nothing
      }
      ${panel || docked ? nothing : toast(notice)}
    </div>
    ${dialog(panel, notice)}
  `;
  document.documentElement.dataset.theme = frame.theme;
  document.documentElement.dataset.styles = frame.styles;
  showTitle(table.alert);
  keepingFocus(panel?.depth ?? 0, () => render(page, root));
  refreshTranslatedText(root);
  keepShield();
  freeze(Boolean(cover));
  for (const number of root.querySelectorAll("[data-counts]")) countUp(/** @type {HTMLElement} */ (number));
}

/**
 * A notice takes the status line's place, or stands over the main button. Failing that it floats under the rail.
 * @param {TableView} table
 */
const hasPlaceForNotice = (table) => !table.result && !("roll" in table && (table.keypad || table.status.coach));

/** @type {(table: TableView, notice: Notice | null) => unknown} */
function felt(table, notice) {
  switch (table.screen) {
    case "five-dice":
      return fiveDice(table, notice);
    case "drop-dead":
      return dropDead(table, notice);
    case "yatzy":
      return yatzy(table, notice);
    case "scorepad":
      return yatzyScorepad(table, notice);
    case "blocks":
      return blocksTable(table, notice);
    case "watch":
      return watch(table, notice);
  }
}

/** @type {(frame: Frame, table: TableView) => unknown} */
const bar = (frame, table) => html`<div class="rail" ?data-room=${table.room}>
  ${iconButton(frame.menu)}
  ${table.welcome ? html`<img class="mark" src=${MARK} alt="">` : nothing}
  <div class="title"><h1>${table.welcome ? say("Dicecup") : table.title}</h1><p>${sideBySide(table.subtitle, frame.warning)}</p></div>
  ${table.room ? roomStrip(table.room) : nothing}
  ${
    "total" in table
      ? html`<p class="score">
          <span class="visually-hidden">${say("Total")}</span><b data-testid="total" translate="no" data-counts>${table.total}</b>
          <span class="best">${table.best}</span>
        </p>`
      : nothing
  }
  ${iconButton(frame.sound)} ${iconButton(frame.pause)}
</div>`;
