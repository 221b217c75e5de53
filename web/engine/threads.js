// The two places where Python can run, behind one shape.

import { files } from "../platform/config.js";
import { afterUrgentFrame } from "../platform/painting.js";
import { patience } from "./patience.js";

/**
 * @typedef {import("./python.js").Handle} Handle
 * @typedef {object} Thread
 * @property {(image: import("./images.js").Image) => Promise<unknown>} start
 * @property {(...asked: Parameters<Handle>) => Promise<ReturnType<Handle>>} ask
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

/**
 * Rejects if the browser refuses a worker, as it does in a sandboxed frame.
 * @returns {Promise<Thread>}
 */
export function workerThread() {
  return new Promise((resolve, reject) => {
    const worker = new Worker(scriptUrl("worker"), { type: "module" });
    /** @type {{resolve(answer: any): void, reject(error: Error): void}[]} */
    const waiting = [{ resolve: alive, reject }];
    /** @type {Error | undefined} */
    let death;
    /** @type {ReturnType<typeof patience> | undefined} */
    let watch;

    /** @param {string} why */
    function die(why) {
      death ??= new Error(why);
      worker.terminate();
      watch?.end();
      for (const asker of waiting.splice(0)) asker.reject(death);
    }

    let allowed = ANSWER_SECONDS;
    function keepWatch() {
      watch?.end();
      if (waiting.length) watch = patience(allowed, () => die("The engine stopped answering."));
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

    function alive() {
      resolve({
        start: (image) => send({ image, touchPoints: navigator.maxTouchPoints }),
        ask: (request, readings) => send({ request, readings }),
        stop: () => die("The engine was stopped."),
      });
    }

    worker.onerror = (event) => {
      event.preventDefault();
      die(event.message || "The engine's worker failed.");
    };
    worker.onmessage = (/** @type {MessageEvent<import("./worker.js").Reply>} */ { data }) => {
      const asker = waiting.shift();
      keepWatch();
      if (data.error === undefined) asker?.resolve(data.answer);
      else asker?.reject(Object.assign(new Error(), data.error));
    };
  });
}

/** @returns {Thread} */
export function mainThread() {
  const again = imports++ > 0;
  /** @type {Promise<typeof import("./python.js")>} */
  const script = import(scriptUrl("python", again));
  script.catch(() => {}); // reported by `start`
  /** @type {Handle | undefined} */
  let handle;
  return {
    start: (image) =>
      new Promise((resolve, reject) => {
        const watch = patience(ANSWER_SECONDS, () => reject(new Error("Python did not start.")));
        script
          .then(async ({ startPython }) => {
            handle = await startPython(image);
          })
          .then(resolve, reject)
          .finally(watch.end);
      }),
    async ask(request, readings) {
      await afterUrgentFrame(); // nothing is drawn while Python has this thread
      if (!handle) throw new Error("The engine was stopped.");
      return handle(request, readings);
    },
    stop() {
      handle = undefined;
    },
  };
}
