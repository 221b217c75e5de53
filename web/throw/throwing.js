// What the rest of the page asks of a throw. The code that draws one is fetched after the table is on screen.

import { knock, play } from "../platform/sound.js";
import { vibrate } from "./vibration.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {typeof import("./later.js") | undefined} Until it has come, results are shown at once. */
let later;
/** @type {import("./later.js").Throw | undefined} */
let current;
/** @type {HTMLElement[]} */
let lastThrown = [];

export async function fetchThrow() {
  later ??= await import("./later.js").catch(() => undefined);
}

/** @type {(selector: string) => HTMLElement[]} */
const cubesOf = (selector) => [
  .../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`.tray ${selector} .cube`)),
];

/** @param {HTMLElement[]} cubes */
function gather(cubes) {
  const tray = cubes[0]?.closest(".tray");
  if (!later || !tray || calm.matches || document.hidden) return;
  current = new later.Throw(tray, cubes);
  lastThrown = cubes;
  play("cup");
}

/** @type {(force: number, across: number) => void} */
function clatter(force, across) {
  knock(force, { pitch: 0.85 + 0.5 * Math.random(), pan: 0.6 * across, delay: 0.01 * Math.random() });
  if (force > 0.7) vibrate(Math.round(12 * force));
}

/**
 * Resolves when the dice at these positions have landed.
 * @type {(positions: number[], faces: number[], slow: boolean) => Promise<void>}
 */
export async function throwDice(positions, faces, slow) {
  endThrow();
  gather(positions.flatMap((position) => cubesOf(`[data-control="die-${position}"]`)));
  const mine = current;
  if (!mine) return play("roll");
  await mine.pour(faces, slow, clatter);
  if (current === mine) endThrow();
}

export function endThrow() {
  current?.end();
  current = undefined;
}
for (const input of ["pointerdown", "keydown", "resize"]) addEventListener(input, endThrow, { capture: true });

/** @type {(name: import("./moments.js").Moment, text: string) => void} */
export function celebrate(name, text) {
  if (document.hidden) return;
  vibrate(name === "dropped-dead" ? 90 : [25, 50, 25, 50, 60]);
  if (calm.matches) later?.showCalmly(text);
  else later?.MOMENTS[name](text, lastThrown);
}
