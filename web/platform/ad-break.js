// An ad between games. From the request until the portal answers, the game is silent and takes no tap or key.

import { say } from "../words.js";
import { after } from "./time.js";

const SLOWEST_START = 12_000; // portals take up to five seconds to begin, and a broken SDK never does
const LONGEST_AD = 120_000;
const INPUTS = ["keydown", "keyup", "pointerdown", "pointerup", "click"];

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

let holds = 0;
// Added before any other listener, so that nothing hears what this swallows.
for (const input of INPUTS) addEventListener(input, (event) => holds > 0 && swallow(event), { capture: true });

/** Blocks all input, and says so on the screen, until the function that it returns is called. */
function holdInput() {
  const curtain = Object.assign(document.createElement("p"), {
    className: "curtain",
    textContent: say("Back in a moment…"),
  });
  curtain.setAttribute("role", "status");
  document.querySelector("main")?.append(curtain);
  holds += 1;
  return () => {
    curtain.remove();
    holds -= 1;
  };
}

/**
 * Resolves when the next game may begin.
 * @param {(onStart: () => void) => Promise<unknown>} showAd
 * @param {object} game
 * @param {(inBreak: boolean) => void} game.noteBreak
 * @param {() => void} game.pause
 */
export async function adBreak(showAd, { noteBreak, pause }) {
  /** @param {Promise<unknown>} over */
  async function holdUntil(over) {
    const release = holdInput();
    noteBreak(true);
    await over;
    noteBreak(false);
    release();
  }

  let begin = () => {};
  const begun = new Promise((resolve) => (begin = () => resolve(null)));
  const answered = Promise.resolve()
    .then(() => showAd(begin))
    .catch(() => {});
  const ended = Promise.race([answered, begun.then(() => after(LONGEST_AD))]);
  const inTime = Promise.race([begun.then(() => true), after(SLOWEST_START).then(() => false)]);
  await holdUntil(Promise.race([ended, inTime.then((yes) => yes && ended)]));

  // An ad that begins after all cannot be stopped, so the game waits for it again.
  Promise.all([inTime, begun]).then(([yes]) => {
    if (yes) return;
    pause();
    holdUntil(ended);
  });
}
