// All that runs Python or unpacks its files. As a worker it says that it is alive, then answers each message once, in
// order. The page imports the same script, to unpack a language, and to run Python where a worker is refused.

import { startPython } from "./python.js";
import { keepUnpacked } from "./unpacked.js";

export { unpack } from "./unpack.js";

/**
 * @import { PythonFiles } from "./python-files.js"
 * @typedef {{start: PythonFiles, touchPoints: number} | {request: string} | {keep: PythonFiles}} Order
 * @typedef {{answer?: string, error?: {name: string, message: string}}} Reply
 */

const isWorker = typeof document === "undefined";

/** @type {(request: string) => string} */
let handle;

/** @param {Order} order */
export async function carryOut(order) {
  if ("request" in order) return handle(order.request);
  if ("keep" in order) return keepUnpacked(order.keep);
  // Pyodide avoids a WebKit crash on iPads, which it tells from Macs by this. A worker's navigator lacks it.
  if (isWorker) Object.defineProperty(navigator, "maxTouchPoints", { value: order.touchPoints });
  handle = await startPython(order.start);
}

function takeOrders() {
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
}

if (isWorker) takeOrders();
