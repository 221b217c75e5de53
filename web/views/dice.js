// A die's ivory and pips. All its faces lie on one strip, so that a tumble can flick through them cheaply.

import { html } from "lit-html";

const PIPS = ["4", "26", "246", "0268", "02468", "023568"]; // cells of a three-by-three grid

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) => `M${x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`;

const STRIP = PIPS.flatMap((cells, index) =>
  [...cells].map(Number).map((cell) => {
    const [x, y] = [27 + 23 * (cell % 3), 27 + 23 * Math.floor(cell / 3)];
    return disc(100 * (index + 1) + x, y, index === 0 ? 12 : 9);
  }),
).join("");

const UNTHROWN = "M50 28q4 18 22 22q-18 4-22 22q-4-18-22-22q18-4 22-22z";

/** @param {number} face 0 for a die not yet thrown */
export const cube = (face) => html`<span class="cube" .style=${`--face: ${face}`}>
  <span class="pips"><svg viewBox="0 0 700 100" aria-hidden="true">
    <path class="unthrown" d=${UNTHROWN} /><path class="glint" d=${STRIP} /><path d=${STRIP} />
  </svg></span>
</span>`;
