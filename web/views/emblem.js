// A player's emblem: a picture on a disc of their colour.

import { html } from "lit-html";

/** @type {(x: number, y: number, r: number) => string} Inside another shape, it is a hole. */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
/** @type {(y: number, r: number) => string} */
const eyes = (y, r) => disc(8.8, y, r) + disc(15.2, y, r);
const ROBOT = "M7 8.5h10a3 3 0 0 1 3 3V18a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6.5a3 3 0 0 1 3-3z";

/** @type {Record<string, string>} Filled shapes on a 24-unit grid. */
const PICTURES = {
  cat: `M4 3.5L9 7h6l5-3.5V13c0 4.6-3.6 7-8 7s-8-2.4-8-7z${eyes(12.3, 1.4)}M10.4 15h3.2L12 17z`,
  fish: `M2 12c3-7 11-8 15-2.2l5-3.8v12l-5-3.8C13 20 5 19 2 12z${disc(7.5, 11, 1.3)}`,
  heart: "M12 21C-3 11 6.5-.5 12 7.5C17.5-.5 27 11 12 21z",
  star: "M12 1.5l3 6.6l7.2.8l-5.4 4.9l1.5 7.1L12 17.3l-6.3 3.6l1.5-7.1L1.8 8.9L9 8.1z",
  moon: "M11 2.5A9.6 9.6 0 1 0 21 15A8.2 8.2 0 0 1 11 2.5z",
  tree: "M12 1.5L18 9.5h-3l5.5 8h-6.8V22h-3.4v-4.5H3.5l5.5-8H6z",
  flower: `M8.7 7.7a3.9 3.9 0 1 1 6.6 0a3.9 3.9 0 1 1 2 6.2a3.9 3.9 0 1 1-5.3 3.9a3.9 3.9 0 1 1-5.3-3.9a3.9 3.9 0 1 1 2-6.2z${disc(12, 12.2, 2.6)}`,
  boat: "M12.5 1.5L20 14.5h-7.5zM11 6v8.5H5zM2.5 16h19L18 21H6z",
  careful: `M4 9a8 7 0 0 1 16 0h1.5v1.5h-19V9zM4.5 11.5h15V18a3 3 0 0 1-3 3h-9a3 3 0 0 1-3-3z${eyes(14.7, 1.7)}${disc(12, 18.3, 1.1)}`,
  bold: `${ROBOT}M4.2 8.5L3 2l6 5.5zM19.8 8.5L21 2l-6 5.5zM6.5 11l4.3 1.6v1.3H6.5zM17.5 11l-4.3 1.6v1.3h4.3zM7 15.7h10c-1 4.6-9 4.6-10 0z`,
  novice: `${ROBOT}M6.5 2.5l5.5 1.7l5.5-1.7v3.4L12 4.2L6.5 5.9zM11.2 4.6h1.6v3.9h-1.6z${disc(8.6, 13.3, 2.3)}${disc(15.4, 13.6, 1.4)}M9.5 17h5c-.6 2.8-4.4 2.8-5 0z`,
  steady: `${ROBOT}M8.5 5h7v3.5h-7zM1.5 12H4v5.5H1.5zM20 12h2.5v5.5H20zM7 11.8h4v2.6H7zM13 11.8h4v2.6h-4zM8 17h8v1.6H8z`,
  sharp: `${ROBOT}${disc(12, 3.5, 1.7)}M11.2 5.2h1.6v3.3h-1.6z${eyes(13.3, 2.8)}${eyes(13.3, 1.2)}M9 17.8h6V19H9z`,
};

/** @param {import("../bridge").Emblem} emblem */
export const emblem = ({ colour, picture }) =>
  html`<svg class="emblem" data-colour=${colour} viewBox="-4 -4 32 32" aria-hidden="true"><path d=${PICTURES[picture]} /></svg>`;
