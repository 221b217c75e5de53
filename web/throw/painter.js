// The worker that paints the dice. It says that it is ready, is given its canvas, and then takes orders.

import { painterOf } from "./paint.js";

/** @param {MessageEvent<OffscreenCanvas>} event */
function takeCanvas({ data: canvas }) {
  const paint = painterOf(canvas);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextFrame;
  addEventListener("message", (/** @type {MessageEvent<import("./paint.js").Order>} */ { data: order }) => {
    clearTimeout(nextFrame); // a slow phone skips to the latest frame, and never falls behind
    if ("dice" in order) nextFrame = setTimeout(() => paint(order));
    else paint(order);
  });
}

addEventListener("message", takeCanvas, { once: true });
// Some browsers that run workers cannot draw in them.
if (new OffscreenCanvas(1, 1).getContext("2d")) postMessage(null);
