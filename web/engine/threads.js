// The two places where Python can run, behind one shape.

import { files } from "../platform/config.js";
import { afterUrgentFrame } from "../platform/painting.js";
import { watchdog } from "./watchdog.js";

/**
 * @typedef {object} Thread
 * @property {(order: import("./worker.js").Order) => Promise<any>} send
 * @property {() => void} stop
 */

const ANSWER_SECONDS = 20;
const SECONDS_PER_MEGABYTE = 60; // importing thousands of games replays them all

const SCRIPT = new URL(files.scripts.worker.url, location.href).href;

let failedImports = 0;

/** @returns {Promise<typeof import("./worker.js")>} */
export function importWorkerScript() {
  // A browser remembers an import that failed, so each later try has an address of its own.
  return import(failedImports ? `${SCRIPT}?try=${failedImports}` : SCRIPT).catch((error) => {
    failedImports += 1;
    throw error;
  });
}

/** The browser would not run a worker, as in a sandboxed frame. */
class WorkerRefused extends Error {}

/**
 * @template Result
 * @param {(thread: Thread) => Promise<Result>} use It is given a worker, and then the main thread if that is refused.
 */
export async function anywhere(use) {
  try {
    return await use(workerThread());
  } catch (error) {
    if (error instanceof WorkerRefused) return use(mainThread());
    throw error;
  }
}

/**
 * It takes orders at once, so that Python starts while the page is still busy drawing.
 * @returns {Thread}
 */
function workerThread() {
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

  /** @type {Thread["send"]} */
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

  return { send, stop: () => die(new Error("The engine was stopped.")) };
}

function newWorker() {
  try {
    return new Worker(SCRIPT, { type: "module" });
  } catch {
    throw new WorkerRefused();
  }
}

/** @returns {Thread} */
export function mainThread() {
  const script = importWorkerScript();
  script.catch(() => {}); // reported by `send`
  return {
    async send(order) {
      if ("request" in order) await afterUrgentFrame(); // nothing is drawn while Python has this thread
      return new Promise((resolve, reject) => {
        const watch = watchdog(ANSWER_SECONDS, () => reject(new Error("The engine stopped answering.")));
        script
          .then(({ carryOut }) => carryOut(order))
          .then(resolve, reject)
          .finally(watch.end);
      });
    },
    stop() {},
  };
}
