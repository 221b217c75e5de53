// The canvas on which dice tumble. A worker paints it, so that no tap waits behind a frame. Until that has started,
// and where it is refused, the page does.

import { painterOf } from "./paint.js";

/** @import { Area, Die, Order } from "./paint.js" */

const COLOURS = ["ivory-light", "ivory", "ivory-shade", "ivory-deep", "pip"];

export let canvas = document.createElement("canvas");
/** @type {(order: Order) => void} */
let send = painterOf(canvas);
/** @type {Worker | undefined} Ready, and waiting for the next throw. */
let newWorker;

/** @param {string} script */
export function startPainter(script) {
  try {
    const worker = new Worker(script, { type: "module", name: "painter" });
    worker.onerror = (event) => event.preventDefault();
    worker.onmessage = () => {
      newWorker = worker;
    };
  } catch {
    // A sandboxed frame refuses workers.
  }
}

/** @param {Worker} worker A canvas that the page has painted cannot be given away, so it gets a new one. */
function paintIn(worker) {
  const fresh = document.createElement("canvas");
  const offscreen = fresh.transferControlToOffscreen();
  worker.postMessage(offscreen, [offscreen]);
  canvas.replaceWith(fresh);
  canvas = fresh;
  send = (order) => worker.postMessage(order);
}

/** @param {Area} area */
export function showCanvas(area) {
  if (newWorker) paintIn(newWorker);
  newWorker = undefined;
  const theme = getComputedStyle(document.documentElement);
  send({ area, colours: COLOURS.map((name) => theme.getPropertyValue(`--${name}`)) });
  canvas.style.cssText = `left: ${area.left}em; top: ${area.top}em; width: ${area.width}em; height: ${area.height}em`;
}

/** @param {Die[]} dice */
export const paintDice = (dice) => send({ dice });

export function hideCanvas() {
  canvas.style.visibility = "hidden"; // which needs no layout
  paintDice([]); // or the next throw might show these dice for a frame
}
