// Achievements, each with a drawing of its own, and the dice, felts and cups that levels unlock.

import { html, nothing } from "lit-html";
import { each, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";

/** @import { Badge, BadgesBlock, Control, SwatchesBlock } from "../bridge" */

/** @type {Record<string, string>} Line drawings on a 24-unit grid, by achievement. */
const DRAWINGS = {
  "first-card": "M6 3.5h12v17H6zM9 7.5h6M9 10.5h6M9 15.5l2 2l4-4",
  bonus: "M3.5 14h17M6 14v5l4-5M18 14v5l-4-5M8.5 7h7v7h-7zM12 10.5v.01M12 2.5v2M6.5 3.5l1 1.3M17.5 3.5l-1 1.3",
  "five-alike": "M2.5 13h5v5h-5zM9.5 13h5v5h-5zM16.5 13h5v5h-5zM6 6h5v5H6zM13 6h5v5h-5z",
  "no-zero": "M12 4c-7 0-7 16 0 16s7-16 0-16zM4.5 19.5l15-15",
  "above-par": "M10 19V3.5l8 3.5l-8 3.5M6.5 17c-5 1.5-2 3.5 4.5 3.5s9.5-2 3.5-3.5",
  "three-hundred": "M4 7l4.5 4.5L12 5l3.5 6.5L20 7l-1.5 10h-13zM6 20h12",
  regular: "M5 6v12M9.5 6v12M14 6v12M18.5 6v12M2.5 15.5l19-7",
  daily: "M3 17h18M7 17a5 5 0 0 1 10 0M12 5v3M4.5 9l2 2M19.5 9l-2 2M8 20.5h8",
  "week-streak":
    "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2.5 1-4 2.5-5c0 2 1 2.5 1.5 2.5c-.5-3 0-6.5 2-9zM10.5 14.5h3l-2 3.5",
  "beat-computer": "M5 8h14v12H5zM12 8V4M8 11.5l2.5 2.5M10.5 11.5L8 14M13.5 11.5L16 14M16 11.5L13.5 14M9.5 17h5",
  "long-turn": "M6.5 4c-5 8-2 16.5 5.5 16.5S22.5 12 17.5 4l-3 1.2c3.5 6 2 12-2.5 12S6 11.2 9.5 5.2z",
  "tie-break": "M13.5 3L5.5 13.5h6l-1 7.5l8-10.5h-6z",
  "last-standing": "M12 3.5a2.5 2.5 0 1 0 .01 0zM10.5 8.5L8.5 20h7l-2-11.5M2.5 20h19M2.5 16.5l3 1M21.5 16.5l-3 1",
  "beat-sharp": "M5 10h14v10H5zM9 14v.01M15 14v.01M9.5 17.5c1.5-1 3.5-1 5 0M7.5 7L7 3l3 2l2-2.5L14 5l3-2l-.5 4z",
  "extra-hundred": "M3 9.5L5 8v8M10.5 8c-3 0-3 8 0 8s3-8 0-8zM18 8c-3 0-3 8 0 8s3-8 0-8zM4 20h16M12 2.5v3M10.5 4h3",
  "nordic-bonus": "M2.5 20.5l6-8l3.5 4.5l3-3.5l6.5 7zM3.5 8c5-6 9 3 17-4M7 9.5c4-2 7 2.5 13-1.5",
  "full-table":
    "M12 7.5a4.5 4.5 0 1 0 .01 0zM5 3a2 2 0 1 0 .01 0zM19 3a2 2 0 1 0 .01 0zM5 17a2 2 0 1 0 .01 0zM19 17a2 2 0 1 0 .01 0z",
};

/** @param {Badge} badge */
const badge = ({ id, title, how, earned, share, progress }) => html`<li ?data-earned=${earned}>
  <span class="medal">
    ${id in DRAWINGS ? html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${DRAWINGS[id]} /></svg>` : icon("star")}
  </span>
  <span class="words"><b>${title}</b> <small>${how}</small></span>
  <span class="so-far">
    ${earned ? icon("check") : html`<span class="track"><span .style=${`--share: ${share}`}></span></span>`}
    <small>${progress}</small>
  </span>
</li>`;

/** @param {BadgesBlock} block */
export const badges = ({ items }) => html`<ul class="badges">${items.map(badge)}</ul>`;

/** @param {SwatchesBlock} block */
export function swatches({ label, part, controls }) {
  /** @param {Control} control */
  const swatch = (control) =>
    pressable(
      control,
      "swatch",
      html`<span class="sample" data-part=${part} data-styles=${control.state}>${part === "dice" ? cube(5) : nothing}</span>
        <span>${control.label}</span>
        ${control.detail ? html`<small>${icon("lock")}${control.detail}</small>` : nothing}`,
      false,
    );
  return html`<div class="swatches" role="group" aria-label=${label}>${each(controls, swatch)}</div>`;
}
