// A room's parts of the page, which are fetched when a view first has one, and "Your turn" in the title.

import { nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";

/** @import { Company, InviteBlock, SeatBlock } from "../bridge" */
/** @typedef {typeof import("./room-parts.js")} Parts */

/** @type {Parts | undefined} */
let fetched;

/** @param {(parts: Parts) => unknown} draw If the parts cannot be fetched, the next view asks again. */
function withParts(draw) {
  if (fetched) return draw(fetched);
  const drawn = import("./room-parts.js").then((parts) => {
    fetched = parts;
    return draw(parts);
  });
  return until(drawn.catch(() => nothing));
}

/** @param {Company} company */
export const companyStrip = (company) => withParts((parts) => parts.companyStrip(company));

/** @param {SeatBlock} seat */
export const lobbySeat = (seat) => withParts((parts) => parts.lobbySeat(seat));

/** @param {InviteBlock} invite */
export const invitation = (invite) => withParts((parts) => parts.invitation(invite));
