// The moments worth marking. They pass over the table, take no taps, and say nothing that the page does not.

import { between } from "./random.js";

/** @typedef {{x: number, y: number}} Point */

const stage = /** @type {HTMLElement} */ (document.getElementById("moments"));
const SPRING = "cubic-bezier(0.2, 1.5, 0.5, 1)";
const GHOST = `<svg viewBox="0 0 100 110">
  <path d="M12 104V34Q12 6 40 6H60Q88 6 88 34V104L75 92 63 104 50 92 37 104 25 92z" fill="#f4fbff" stroke="#f4fbff" stroke-width="6" stroke-linejoin="round"/>
  <g fill="#26211b"><circle cx="34" cy="40" r="8"/><circle cx="66" cy="40" r="8"/><ellipse cx="50" cy="66" rx="7" ry="10"/></g>
</svg>`;

/** @param {string} selector */
const find = (selector) => document.querySelector(selector);

/** @type {(element: Element | null) => Point} The screen's, for want of the element. */
function middleOf(element) {
  const { x, y, width, height } = (element ?? stage).getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** @type {(kind: string, at: Point, frames: Keyframe[], duration: number, delay?: number) => HTMLElement} */
function passing(kind, { x, y }, frames, duration, delay = 0) {
  const element = Object.assign(document.createElement("span"), { className: kind });
  element.style.cssText = `left: ${x}px; top: ${y}px`;
  stage.append(element);
  element.animate(frames, { duration, delay }).onfinish = () => element.remove();
  return element;
}

/** @type {(text: string, at: Point, leaving: Keyframe) => void} */
function banner(text, at, leaving) {
  const frames = [
    { opacity: 0, transform: "scale(0.3) rotate(-8deg)", easing: SPRING },
    { opacity: 1, transform: "none", offset: 0.22 },
    { opacity: 1, transform: "none", offset: 0.78, easing: "ease-in" },
    leaving,
  ];
  passing("banner", at, frames, 1600).textContent = text;
}

/** @param {Point} at */
function rays(at) {
  const frames = [
    { opacity: 0, transform: "scale(0.3)" },
    { opacity: 1, transform: "rotate(10deg)", offset: 0.18 },
    { opacity: 0.8, offset: 0.6 },
    { opacity: 0, transform: "rotate(55deg) scale(1.15)" },
  ];
  passing("rays", at, frames, 1600);
}

/** @type {(at: Point, count: number, vmin: number, delay?: number) => void} */
function sparks(at, count, vmin, delay = 0) {
  for (let spark = 0; spark < count; spark++) {
    const angle = (2 * Math.PI * (spark + between(0, 0.7))) / count;
    const distance = vmin * between(0.6, 1);
    const away = `translate(${distance * Math.cos(angle)}vmin, ${distance * Math.sin(angle)}vmin) rotate(90deg)`;
    const frames = [
      { opacity: 1, transform: "translate(0, 0) rotate(0deg) scale(0.4)", easing: "ease-out" },
      { opacity: 1, transform: `${away} scale(${between(0.7, 1.3)})`, offset: 0.6 },
      { opacity: 1, transform: `${away} scale(0)` },
    ];
    passing("spark", at, frames, between(600, 850), delay);
  }
}

/** Fired from both bottom corners. */
function confetti() {
  for (let piece = 0; piece < 36; piece++) {
    const fromTheLeft = piece < 18;
    const across = between(15, 85) * (fromTheLeft ? 1 : -1);
    const [up, turn] = [between(45, 88), between(500, 1100)];
    /** @type {(part: number, height: number) => string} */
    const at = (part, height) => `translate(${across * part}vw, ${-height}vh) rotate3d(1, 0.6, 1, ${turn * part}deg)`;
    const frames = [
      { opacity: 1, transform: at(0, 0), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
      { opacity: 1, transform: at(0.6, up), offset: 0.3, easing: "cubic-bezier(0.4, 0, 0.8, 0.8)" },
      { opacity: 1, transform: at(1.1, -4) },
    ];
    passing(
      "confetti",
      { x: fromTheLeft ? 0 : innerWidth, y: innerHeight },
      frames,
      between(1600, 2300),
      between(0, 250),
    );
  }
}

/** @type {(element: Element | null, delay?: number) => void} */
function swell(element, delay = 0) {
  element?.animate({ transform: ["none", "scale(1.35)", "none"], easing: "ease-out" }, { duration: 450, delay });
}

/** @type {(cube: Element, delay: number) => void} */
function jump(cube, delay) {
  const frames = [
    { transform: "none", easing: "ease-out" },
    { transform: "translateY(-40%) scale(1.14)", easing: "ease-in" },
    { transform: "scale(1.08, 0.92)", offset: 0.85 },
    { transform: "none" },
  ];
  cube.animate(frames, { duration: 400, delay, iterations: 2 });
}

/** @type {(cube: Element, delay: number) => void} */
function giveUpTheGhost(cube, delay) {
  const frames = [
    { opacity: 0, transform: "scale(0.5)" },
    { opacity: 0.95, transform: "translate(12%, -70%) rotate(7deg)" },
    { opacity: 0.9, transform: "translate(-8%, -125%) rotate(-7deg) scale(1.1)" },
    { opacity: 0.7, transform: "translate(14%, -180%) rotate(7deg) scale(1.15)" },
    { opacity: 0, transform: "translate(0, -240%) rotate(-5deg) scale(1.2)" },
  ];
  const ghost = passing("ghost", middleOf(cube), frames, 1050, delay);
  ghost.style.width = getComputedStyle(cube).width;
  ghost.innerHTML = GHOST;
}

/** @returns {Point} Between the dice and the back of the tray, where words hide neither a die nor a box. */
function behindTheDice() {
  const row = find(".tray .dice")?.getBoundingClientRect();
  const tray = find(".tray")?.getBoundingClientRect();
  return row && tray ? { x: row.x + row.width / 2, y: (tray.y + row.y) / 2 } : middleOf(find(".card"));
}

/** @type {Record<import("../bridge").MomentCue["name"], (text: string, dice: Element[]) => void>} */
export const MOMENTS = {
  "five-alike"(text) {
    const at = behindTheDice();
    rays(at);
    for (const [index, cube] of document.querySelectorAll(".tray .die .cube").entries()) {
      jump(cube, 70 * index);
      sparks(middleOf(cube), 4, 18, 70 * index + 150);
    }
    banner(text, at, { opacity: 0, transform: "scale(1.2)" });
  },

  bonus(text) {
    const total = find('[data-testid="total"]');
    const row = middleOf(find(".bonus, [data-row=bonus] > [data-playing]"));
    const [from, to] = [{ x: middleOf(find(".card")).x, y: row.y }, middleOf(total)];
    sparks(row, 8, 24);
    sparks(from, 10, 42, 120);
    banner(text, from, { opacity: 0.6, transform: `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(0.15)` });
    swell(total, 1550);
  },

  "new-best"() {
    const score = find(".result .figure");
    rays(middleOf(score));
    swell(score, 200);
    for (const delay of [200, 600]) sparks(middleOf(score), 10, 38, delay);
    confetti();
  },

  win() {
    const trophy = find('.verdict [data-icon="trophy"]') ?? find(".verdict h2");
    rays(middleOf(trophy));
    swell(trophy, 200);
    confetti();
  },

  "dropped-dead"(_, dice) {
    const tray = /** @type {HTMLElement | null} */ (find(".tray"));
    if (!tray) return;
    const gloom = passing(
      "gloom",
      middleOf(tray),
      [{ opacity: 0 }, { opacity: 1, offset: 0.12 }, { opacity: 0 }],
      1000,
    );
    Object.assign(gloom.style, { width: `${tray.offsetWidth}px`, height: `${tray.offsetHeight}px` });
    const thud = [0, 7, -4, 2, 0].map((percent) => `translateY(${percent}%)`);
    for (const cube of tray.querySelectorAll(".die .cube")) cube.animate({ transform: thud }, 260);
    for (const [index, cube] of dice.entries()) giveUpTheGhost(cube, 60 * index);
  },
};

/** @param {string} [text] A moment for someone who has asked for less motion: its words, if it has any. */
export function showCalmly(text) {
  const frames = [0, 1, 1, 1, 1, 0].map((opacity) => ({ opacity }));
  if (text) passing("banner", behindTheDice(), frames, 1600).textContent = text;
}
