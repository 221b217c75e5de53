// A month of days to press.

import { html, nothing } from "lit-html";
import { each, iconButton, pressable } from "./controls.js";

/** @import { CalendarBlock, Control } from "../bridge" */

/** @param {Control} control */
const day = (control) =>
  pressable(
    control,
    "day",
    html`<span>${control.text}</span>${control.value ? html`<b data-value=${control.value}></b>` : nothing}`,
  );

/** @param {CalendarBlock} month */
export const calendar = ({ title, earlier, later, weekdays, first_column, days }) => html`<div class="calendar">
  <div class="month">${iconButton(earlier)}<h2 aria-live="polite">${title}</h2>${iconButton(later)}</div>
  <div class="weekdays" aria-hidden="true">${weekdays.map((initial) => html`<span>${initial}</span>`)}</div>
  <div class="dates" role="group" aria-label=${title} .style=${`--first: ${first_column}`}>${each(days, day)}</div>
</div>`;
