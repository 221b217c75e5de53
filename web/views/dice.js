// A die at rest: its ivory and pips.

import { html } from "lit-html";
import { PIPS } from "../throw/pips.js";

const STAR = "M0-22q4 18 22 22q-18 4-22 22q-4-18-22-22q18-4 22-22z";

/** @param {number} face 0 for a die not yet thrown */
export function cube(face) {
  const shape = PIPS[face - 1] ?? STAR;
  return html`<span class="cube" data-face=${face}>
    <svg class="pips" viewBox="-50 -50 100 100" aria-hidden="true"><path class="glint" d=${shape} /><path d=${shape} /></svg>
  </span>`;
}
