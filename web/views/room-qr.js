// A link as a QR code. It is a file of its own, so that only a lobby loads it.

import { html } from "lit-html";
import { encode } from "uqr";

const QUIET_ZONE = 4;

/** @param {string} link */
export function qrCode(link) {
  const { size, data } = encode(link, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg viewBox=${`0 0 ${size} ${size}`} shape-rendering="crispEdges"><path d=${squares.join("")} /></svg>`;
}
