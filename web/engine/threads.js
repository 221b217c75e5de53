// The two places where Python can run, behind one shape.

import { files } from "../platform/config.js";
import { afterUrgentFrame } from "../platform/painting.js";
import { watchdog } from "./watchdog.js";

/**
 * @typedef {object} Thread
 * @property {(image: import("./images.js").Image) => Promise<unknown>} start
 * @property {(request: string) => Promise<string>} ask
 * @property {() => void} stop
 */

const ANSWER_SECONDS = 20;
const SECONDS_PER_MEGABYTE = 60; // importing thousands of games replays them all

let imports = 0;

/**
 * A browser remembers an import that failed, so each later try has an address of its own.
 * @param {"worker" | "python"} name
 */
function scriptUrl(name, again = false) {
  return new URL(files.scripts[name].url + (again ? `?try=${++imports}` : ""), location.href).href;
}

/** The browser would not run a worker, as in a sandboxed frame. */
export class WorkerRefused extends Error {}

/**
 * It takes orders at once, so that Python starts while the page is still busy drawing.
 * @returns {Thread}
 */
export function workerThread() {
  const worker = newWorker();
  let isAlive = false;
  /** @type {{resolve(answer: any): void, reject(error: Error): void}[]} */
  const waiting = [];
  /** @type {Error | undefined} */
  let death;
  /** @type {ReturnType<typeof watchdog> | undefined} */
  let watch;

  /** @param {Error} cause */
  function die(cause) {
    death ??= cause;
    worker.terminate();
    watch?.end();
    for (const asker of waiting.splice(0)) asker.reject(death);
  }

  let allowed = ANSWER_SECONDS;
  function keepWatch() {
    watch?.end();
    if (waiting.length) watch = watchdog(allowed, () => die(new Error("The engine stopped answering.")));
    else allowed = ANSWER_SECONDS;
  }

  /** @type {(order: import("./worker.js").Order) => Promise<any>} */
  const send = (order) =>
    new Promise((resolve, reject) => {
      if (death) throw death;
      waiting.push({ resolve, reject });
      worker.postMessage(order);
      if ("request" in order) allowed += (order.request.length / 1e6) * SECONDS_PER_MEGABYTE;
      keepWatch();
    });

  worker.onerror = (event) => {
    event.preventDefault();
    die(isAlive ? new Error(event.message || "The engine's worker failed.") : new WorkerRefused());
  };
  worker.onmessage = (/** @type {MessageEvent<import("./worker.js").Reply>} */ { data }) => {
    if (!isAlive) {
      isAlive = true;
      return;
    }
    const asker = waiting.shift();
    keepWatch();
    if (data.error === undefined) asker?.resolve(data.answer);
    else asker?.reject(Object.assign(new Error(), data.error));
  };

  return {
    start: (image) => send({ image, touchPoints: navigator.maxTouchPoints }),
    ask: (request) => send({ request }),
    stop: () => die(new Error("The engine was stopped.")),
  };
}

function newWorker() {
  try {
    return new Worker(scriptUrl("worker"), { type: "module" });
  } catch {
    throw new WorkerRefused();
  }
}

/** @returns {Thread} */
export function mainThread() {
  const again = imports++ > 0;
  /** @type {Promise<typeof import("./python.js")>} */
  const script = import(scriptUrl("python", again));
  script.catch(() => {}); // reported by `start`
  /** @type {import("./python.js").Handle | undefined} */
  let handle;
  return {
    start: (image) =>
      new Promise((resolve, reject) => {
        const watch = watchdog(ANSWER_SECONDS, () => reject(new Error("Python did not start.")));
        script
          .then(async ({ startPython }) => {
            handle = await startPython(image);
          })
          .then(resolve, reject)
          .finally(watch.end);
      }),
    async ask(request) {
      await afterUrgentFrame(); // nothing is drawn while Python has this thread
      if (!handle) throw new Error("The engine was stopped.");
      return handle(request);
    },
    stop() {
      handle = undefined;
    },
  };
}
