// A room's parts of the page, which are fetched when a view first has one.

import { nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";

/** @import { InviteBlock, Notice, RoomStrip, SeatBlock, WatchView } from "../bridge" */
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

/** @param {RoomStrip} strip */
export const roomStrip = (strip) => withParts((parts) => parts.roomStrip(strip));

/** @param {SeatBlock} seat */
export const lobbySeat = (seat) => withParts((parts) => parts.lobbySeat(seat));

/** @param {InviteBlock} invite */
export const invitation = (invite) => withParts((parts) => parts.invitation(invite));

/** @type {(table: WatchView, notice: Notice | null) => unknown} */
export const watch = (table, notice) => withParts((parts) => parts.watch(table, notice));
