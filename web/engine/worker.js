// The engine's thread. It says that it is alive, then answers each message once, in order.

import { startPython } from "./python.js";

/**
 * @typedef {{runtime: string, touchPoints: number} | {image: import("./python.js").Image} | {request: string}} Order
 * @typedef {{answer?: string, error?: string}} Reply
 */

/** @type {typeof import("./pyodide.js")} */
let runtime;
/** @type {(request: string) => string} */
let handle;

/** @param {Order} order */
async function carryOut(order) {
  if ("request" in order) return handle(order.request);
  if ("image" in order) {
    handle = await startPython(runtime, order.image);
  } else {
    // Pyodide avoids a WebKit crash on iPads, which it tells from Macs by this. A worker's navigator lacks it.
    Object.defineProperty(navigator, "maxTouchPoints", { value: order.touchPoints });
    runtime = await import(order.runtime);
  }
  return undefined;
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => carryOut(data))
    .then(
      (answer) => postMessage({ answer }),
      (error) => postMessage({ error: String(error?.message ?? error) }),
    );
});
postMessage({});
