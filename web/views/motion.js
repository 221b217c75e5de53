// Movement. All of it is decoration: the page's text is already true when an animation starts.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const stage = /** @type {HTMLElement} */ (document.getElementById("moments"));
const TUMBLE_MILLISECONDS = 420;
const COUNT_MILLISECONDS = 300;
const COUNT_STEP_MILLISECONDS = 60;

/** @param {Element} cube A small die among words, too small for the cup. Its pips show as it lands. */
export function tumble(cube) {
  if (calm.matches) return;
  const spin = Math.random() < 0.5 ? -1 : 1;
  const hop = [
    { transform: `rotate(${spin * 360}deg)`, easing: "ease-out" },
    { transform: `translateY(-45%) rotate(${spin * 170}deg)`, easing: "ease-in" },
    { transform: "none" },
  ];
  cube.animate(hop, TUMBLE_MILLISECONDS);
  cube.querySelector(".pips")?.animate({ opacity: [0, 0, 0, 1] }, TUMBLE_MILLISECONDS);
}

/** @param {Element} element */
export function pop(element) {
  if (!calm.matches) element.animate({ scale: [1.8, 1.2] }, { duration: 280, easing: "ease-out" });
}

/** @type {WeakMap<HTMLElement, number>} */
const counted = new WeakMap();

/** @param {HTMLElement} element */
export function countUp(element) {
  const [from, to] = [counted.get(element), Number(element.textContent)];
  counted.set(element, to);
  if (from === undefined || to <= from || calm.matches) return;
  const began = performance.now();
  const step = () => {
    const done = (performance.now() - began) / COUNT_MILLISECONDS;
    if (done >= 1 || counted.get(element) !== to) return void delete element.dataset.counting;
    element.dataset.counting = String(Math.round(from + (to - from) * (1 - (1 - done) ** 2)));
    setTimeout(step, COUNT_STEP_MILLISECONDS);
  };
  step();
}

/** @type {Animation[] | null} */
let frozen = null;

/** @param {boolean} paused */
export function freeze(paused) {
  if (paused === Boolean(frozen)) return;
  stage.hidden = paused;
  for (const animation of frozen ?? []) if (animation.playState === "paused") animation.play();
  frozen = paused ? document.getAnimations() : null;
  for (const animation of frozen ?? []) animation.pause();
}
