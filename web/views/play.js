// The parts of the felt that all games share: the status line, the keypad, Roll, and the result.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { chart, meter } from "./chart.js";
import { button, each, press, pressable } from "./controls.js";
import { icon } from "./icons.js";
import { keys } from "./keypad.js";
import { toast } from "./panel.js";

/** @import { Control, FeltView, Notice, Result } from "../bridge" */

/** @type {(table: Pick<FeltView, "status" | "offers" | "keypad">, notice: Notice | null) => unknown} */
export const statusAndKeypad = ({ status, offers, keypad }, notice) => html`
  <div class="status" ?data-coach=${status.coach} ?data-covered=${notice} ?data-offers=${offers}>
    <p><b>${status.tick ? icon("check") : nothing}${status.text}</b>${status.detail ? html`<span>${status.detail}</span>` : nothing}</p>
    ${offers ? html`<div class="offers">${each(offers, offer)}</div>` : nothing} ${toast(notice)}
    ${status.action ? button(status.action, "button side") : nothing}
  </div>
  ${keypad ? keys(keypad) : nothing}
`;

/** @param {Control} control */
const offer = (control) =>
  pressable(
    control,
    "button offer",
    html`${icon(control.icon ?? "die")}<span><b>${control.text}</b> ${control.detail ? html`<small>${control.detail}</small>` : nothing}</span>`,
  );

/**
 * A disabled button hears no taps, so its wrapper reports them.
 * @type {(control: Control, content: unknown) => unknown}
 */
export const mainPlace = ({ while_disabled }, content) =>
  html`<div class="main-place" @pointerdown=${() => while_disabled && press(while_disabled)}>${content}</div>`;

/** @param {Control} roll */
export function rollButton(roll) {
  const words = html`<span>${roll.text}</span> <small>${roll.detail}</small>`;
  return mainPlace(roll, pressable(roll, "button roll", words));
}

/** @type {(result: Result, picture?: unknown) => unknown} */
export const ending = (
  result,
  picture = result.winner ? icon("trophy") : nothing,
) => html`<section class="play result" ?data-proud=${result.proud} aria-label=${say("Result")}>
  <div class="verdict">
    ${picture}
    <h2 ?data-long=${result.headline.length > 20} data-testid=${result.winner ? "winner" : nothing}>${result.headline}</h2>
    ${result.figure === undefined ? nothing : html`<p class="figure">${result.figure}</p>`}
    ${result.spread?.kind === "chart" ? chart(result.spread) : nothing}
    <p class="lines">
      ${[result.standing, ...result.lines].filter(Boolean).map((line) => html`<span>${line}</span>`)}
    </p>
    ${result.level ? meter(result.level) : nothing}
    ${
      result.unlocked.length
        ? html`<ul class="unlocked" aria-label=${say("Unlocked")}>
          ${result.unlocked.map((title) => html`<li>${icon("star")}${title}</li>`)}
        </ul>`
        : nothing
    }
  </div>
  ${
    result.note
      ? html`<p class="small-print">
        <span>${result.note.text}</span>${each(result.note.actions)}
      </p>`
      : nothing
  }
  <div class="more" data-count=${result.more.length}>${each(result.more)}</div>
  <div class="actions">
    ${mainPlace(result.again, button(result.again, "button again"))}
    ${result.next ? button(result.next, "button next") : nothing}
  </div>
</section>`;
