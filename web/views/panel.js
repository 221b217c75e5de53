// The sheet over the table, as a modal dialog, and the notice.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { blocks } from "./blocks.js";
import { button, each, iconButton, press } from "./controls.js";

/** @import { Notice, Panel } from "../bridge" */

/** @param {Notice | null | undefined} notice */
export const toast = (notice) =>
  notice
    ? keyed(
        notice.text,
        html`<div class="notice"><p>${notice.text}</p>${notice.action ? button(notice.action) : nothing}</div>`,
      )
    : nothing;

/** @type {(panel: Panel | null | undefined, notice: Notice | null | undefined) => unknown} */
export function dialog(panel, notice) {
  /** @param {Event} event Escape, or a click on the backdrop. Those of a button or a file picker come here too. */
  function goBack(event) {
    if (event.target !== event.currentTarget) return;
    event.preventDefault();
    if (panel) press((panel.back ?? panel.close).id);
  }

  return html`<dialog aria-labelledby=${panel ? "panel-title" : nothing} ?data-small=${panel?.small} @cancel=${goBack} @click=${goBack}>
    ${panel ? html`<div class="paper sheet">${keyed(`${panel.depth} ${panel.title}`, sheet(panel, notice))}</div>` : nothing}
    <div class="spoken" aria-live="polite"></div>
  </dialog>`;
}

/** @type {(panel: Panel, notice: Notice | null | undefined) => unknown} */
const sheet = (panel, notice) => html`
  <div class="sheet-top">
    ${panel.back ? iconButton(panel.back) : nothing}
    <h1 id="panel-title" tabindex="-1">${panel.title}</h1>
    ${iconButton(panel.close)}
  </div>
  <div class="blocks scrolls" tabindex="0" role="group" aria-labelledby="panel-title">${blocks(panel.blocks)}</div>
  ${toast(notice)}
  ${panel.footer.length ? html`<div class="buttons sheet-foot">${each(panel.footer)}</div>` : nothing}
`;
