// The engine's thread. It says that it is alive, then answers each message once, in order.

import { startPython } from "./python.js";

/**
 * @typedef {{image: import("./images.js").Image, touchPoints: number}} Start
 * @typedef {Start | {request: string}} Order
 * @typedef {{answer?: string, error?: {name: string, message: string}}} Reply
 */

/** @type {import("./python.js").Handle} */
let handle;

/** @param {Order} order */
async function carryOut(order) {
  if ("request" in order) return handle(order.request);
  // Pyodide avoids a WebKit crash on iPads, which it tells from Macs by this. A worker's navigator lacks it.
  Object.defineProperty(navigator, "maxTouchPoints", { value: order.touchPoints });
  handle = await startPython(order.image);
  return undefined;
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => carryOut(data))
    .then(
      (answer) => postMessage({ answer }),
      (error) => postMessage({ error: { name: error?.name, message: String(error?.message ?? error) } }),
    );
});
// A failure inside Pyodide's start rejects a promise that nobody holds. As an error, it reaches the page.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportError(event.reason);
});
postMessage({});
