// A small picture of the dice that a box needs.

import { html, svg } from "lit-html";
import { PIPS } from "../throw/pips.js";

const STEP = 114;
const ANY_FACE = "M-16-10a16 15 0 1 1 22 14q-6 3-6 9M0 30v1";

/** @param {number[]} faces 0 stands for any face */
export const needs = (
  faces,
) => html`<svg class="needs" viewBox=${`-54 -54 ${STEP * faces.length} 108`} aria-hidden="true">
  ${faces.map(
    (face, index) => svg`<g transform=${`translate(${STEP * index})`}>
      <rect x="-50" y="-50" width="100" height="100" rx="22" />
      <path class=${face ? "face" : "any"} d=${PIPS[face - 1] ?? ANY_FACE} />
    </g>`,
  )}
</svg>`;
