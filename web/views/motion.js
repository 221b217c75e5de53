// Movement. All of it is decoration: the page's text is already true when an animation starts.

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const stage = /** @type {HTMLElement} */ (document.getElementById("moments"));
const TUMBLE_MILLISECONDS = 420;
const COUNT_MILLISECONDS = 300;
const COUNT_STEP_MILLISECONDS = 60;

/** @type {(low: number, high: number) => number} */
const between = (low, high) => low + Math.random() * (high - low);

/**
 * Dice land at different times, but their animations end together: each ending costs the page several frames.
 * The last keyframes are spelt out, or Chromium may run the tumble on the page's own thread.
 * @param {Element} cube
 */
export function tumble(cube) {
  if (calm.matches) return void cube.animate({ opacity: [0.2, 1] }, 200);
  const lands = between(0.8, 1);
  const spin = Math.random() < 0.5 ? -1 : 1;
  const drift = between(-30, 30);
  /** @type {(part: number, transform: string, easing: string) => Keyframe} */
  const at = (part, transform, easing) => ({ offset: part * lands, transform, easing });
  const flight = [
    at(0, `translate(${drift}%, 35%) rotate(${spin * 320}deg) scale(0.8)`, "ease-out"),
    at(0.32, `translate(${drift / 2}%, -38%) rotate(${spin * 150}deg) scale(1.12)`, "ease-in"),
    at(0.64, `translate(0, 3%) rotate(${spin * 24}deg) scale(0.97)`, "ease-out"),
    at(0.82, `translate(0, -8%) rotate(${spin * -7}deg)`, "ease-in"),
    at(1, "none", "linear"),
    { transform: "none" },
  ];
  cube.animate(flight, TUMBLE_MILLISECONDS);
  /** @param {number | string} face */
  const showing = (face) => `translateX(calc(${face} * -100% / 7))`;
  const flicks = [0, 0.15, 0.3, 0.45].map((part) => at(part, showing(Math.ceil(between(0, 6))), "step-end"));
  const thrown = showing("var(--face)");
  cube
    .querySelector(".pips")
    ?.animate([...flicks, at(0.62, thrown, "linear"), { transform: thrown }], TUMBLE_MILLISECONDS);
}

/** @param {Element} element */
export function pop(element) {
  if (!calm.matches) element.animate({ scale: [1.7, 1], opacity: [0, 1] }, { duration: 280, easing: "ease-out" });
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

/** @type {(kind: string, frames: Keyframe[], duration: number) => HTMLElement} */
function passing(kind, frames, duration) {
  const element = Object.assign(document.createElement("span"), { className: kind });
  stage.append(element);
  element.animate(frames, duration).onfinish = () => element.remove();
  return element;
}

/** @param {string} words */
export function banner(words) {
  const small = calm.matches ? 1 : 0.6;
  const frames = [
    { opacity: 0, scale: small, easing: "cubic-bezier(0.2, 1.4, 0.5, 1)" },
    { opacity: 1, scale: 1, offset: 0.2 },
    { opacity: 1, scale: 1, offset: 0.8 },
    { opacity: 0, scale: 1 },
  ];
  passing("banner", frames, 1500).textContent = words;
  confetti();
}

export function confetti() {
  if (calm.matches) return;
  for (let piece = 0; piece < 28; piece++) {
    const [x, up, turn] = [between(-48, 48), between(12, 42), between(-700, 700)];
    const frames = [
      { transform: "none", easing: "ease-out" },
      {
        transform: `translate(${x * 0.7}vw, ${-up}vh) rotate(${turn / 2}deg)`,
        opacity: 1,
        offset: 0.35,
        easing: "ease-in",
      },
      { transform: `translate(${x}vw, 45vh) rotate(${turn}deg)`, opacity: 0 },
    ];
    passing("confetti", frames, between(1200, 1900));
  }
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
