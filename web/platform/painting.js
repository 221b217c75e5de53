// Lets the browser draw before work that would hold the picture up.

// A page that is hidden, or in a frame that is scrolled away, draws nothing.
const PATIENCE_MILLISECONDS = 150;

/** @type {Promise<unknown>} */
let urgent = Promise.resolve();

/** @returns {Promise<unknown>} */
export const afterNextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, PATIENCE_MILLISECONDS);
  });

/** The next frame answers a tap. */
export function markFrameUrgent() {
  urgent = afterNextFrame();
}

export const afterUrgentFrame = () => urgent;
