// Lets the browser draw before work that would hold the picture up.

import { after } from "./time.js";

// A page that is hidden, or in a frame that is scrolled away, draws nothing.
const LONGEST_WAIT_MILLISECONDS = 150;
const LONGEST_TAP_MILLISECONDS = 200;

/** @type {Promise<unknown>} */
let urgent = Promise.resolve();
/** @type {Promise<unknown>} */
let fingerLifted = Promise.resolve();

export function afterNextFrame() {
  // A new observer first reports once a frame has been painted. An animation frame's callback comes before that.
  const painted = new Promise((resolve) => {
    const observer = new IntersectionObserver(() => resolve(observer.disconnect()));
    observer.observe(document.body);
  });
  return Promise.race([painted.then(afterWaitingTasks), after(LONGEST_WAIT_MILLISECONDS)]);
}

/** What has queued up during the frame goes ahead of the slow work that waits for it. */
const afterWaitingTasks = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** The next frame answers a tap. */
export function markFrameUrgent() {
  urgent = afterNextFrame();
}

export const afterUrgentFrame = () => urgent;

addEventListener(
  "pointerdown",
  () => {
    const lifts = new Promise((resolve) => addEventListener("pointerup", resolve, { capture: true, once: true }));
    fingerLifted = Promise.race([lifts, after(LONGEST_TAP_MILLISECONDS)]);
  },
  { capture: true },
);

/** Like `afterNextFrame`, but a tap that is under way ends first, so that the frame shows what it did. */
export const afterTapIsDrawn = () => fingerLifted.then(afterNextFrame);
