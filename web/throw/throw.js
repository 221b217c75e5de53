// A throw on the page: the cup gathers the tray's dice, and their doubles tumble on a canvas back to the same places.

import { canvas, hideCanvas, paintDice, showCanvas } from "./canvas.js";
import { inside, outside, RISE_MILLISECONDS, raise, raisedMouth, TIP_MILLISECONDS, tip } from "./cup.js";
import { BRISK, cubeAt, SLOW } from "./legs.js";
import { choosePour, planThrow } from "./plan.js";
import { between } from "./random.js";

/** @import { Place, Plan, Tray } from "./plan.js" */
/** @typedef {(force: number, across: number) => void} OnKnock `across` runs from -1 at the left wall to 1. */

// The canvas reaches this many dice above the cup's mouth and below the row.
const ABOVE = 1.4;
const BELOW = 1.3;
// Every frame is drawn anew, perhaps with no GPU, and finer detail is lost in the motion.
const SHARPEST = 2;
// A held die has a ring round it, and nothing should seem to graze that.
const ROOM_FOR_A_STILL_DIE = 1.1;

const QUICK_RATE = 1.8;

const stage = Object.assign(document.createElement("div"), { className: "throw" });
stage.append(inside, canvas, outside);
document.getElementById("moments")?.prepend(stage);

/** @type {(trayElement: Element, cubes: HTMLElement[]) => {box: DOMRect, die: number, tray: Tray}} */
function measure(trayElement, cubes) {
  const box = trayElement.getBoundingClientRect();
  const die = Number.parseFloat(getComputedStyle(cubes[0]).width);
  /** @type {(cube: Element, room: number) => Place} */
  function placeOf(cube, room) {
    const { x, y, width, height } = cube.getBoundingClientRect();
    const tilt = ((Number.parseFloat(getComputedStyle(cube).rotate) || 0) * Math.PI) / 180;
    const size = room * Math.min(1, width / die);
    return { x: (x + width / 2 - box.x) / die, y: (y + height / 2 - box.y) / die, tilt, size };
  }
  const others = [...trayElement.querySelectorAll(".die .cube")].filter((cube) => !cubes.some((own) => own === cube));
  const thrown = cubes.map((cube) => placeOf(cube, 1));
  const still = others.map((cube) => placeOf(cube, ROOM_FOR_A_STILL_DIE));
  return { box, die, tray: { width: box.width / die, height: box.height / die, thrown, still } };
}

/** @type {(plan: Plan, faces: readonly number[], time: number) => import("./paint.js").Die[]} */
const diceAt = ({ paths }, faces, time) =>
  paths.flatMap((path, index) => {
    const cube = cubeAt(path, time);
    return cube ? [{ cube, face: faces[index] }] : [];
  });

export class Throw {
  #tray;
  #pixelsPerDie;
  #pour;
  #cupRaised;
  /** @type {Animation[]} */
  #animations;
  /** @type {Animation | undefined} Keeps the throw's time, so that whatever pauses animations pauses the dice. */
  #clock;

  /**
   * Raises the cup and gathers these dice into it. The faces need not be known yet.
   * @param {Element} trayElement
   * @param {HTMLElement[]} cubes
   */
  constructor(trayElement, cubes) {
    for (const animation of trayElement.getAnimations({ subtree: true })) {
      if (animation instanceof CSSTransition) animation.finish(); // a die may still be sliding to its place
    }
    const { box, die, tray } = measure(trayElement, cubes);
    this.cubes = cubes;
    this.#tray = tray;
    this.#pixelsPerDie = die;
    this.#pour = choosePour(tray, between);
    stage.style.cssText = `left: ${box.x}px; top: ${box.y}px; font-size: ${die}px`;
    this.#cupRaised = raise(this.#pour);
    const gathering = cubes.map((cube, index) => this.#gather(cube, tray.thrown[index]));
    this.#animations = [...this.#cupRaised, ...gathering];
    /** Resolves to true once the tray's own dice are out of sight, or to false if the throw is ended first. */
    this.gathered = gathering[0].finished.then(Boolean, () => false);
  }

  /**
   * Resolves to true when the dice have landed, or to false if the throw is ended first.
   * @type {(faces: readonly number[], speed: import("../bridge").TumbleCue["speed"], onKnock: OnKnock) => Promise<boolean>}
   */
  async pour(faces, speed, onKnock) {
    const plan = planThrow(this.#tray, this.#pour, speed === "slow" ? SLOW : BRISK, between);
    if (!plan) return false;
    const untilRaised = Math.max(0, RISE_MILLISECONDS - Number(this.#cupRaised[0].currentTime));
    const untilPoured = untilRaised + TIP_MILLISECONDS;
    for (const animation of this.#cupRaised) animation.effect?.updateTiming({ iterations: 1 });
    this.#showCanvas();
    const clock = canvas.animate(null, untilPoured + plan.milliseconds);
    this.#clock = clock;
    this.#animations.push(clock, ...tip(this.#pour, untilRaised));
    if (speed === "quick") for (const animation of this.#animations) animation.playbackRate = QUICK_RATE;

    let heard = 0;
    const drawFrame = () => {
      if (this.#clock !== clock) return;
      const time = Number(clock.currentTime) - untilPoured;
      paintDice(diceAt(plan, faces, time));
      for (; plan.knocks[heard]?.time <= time + 8; heard++) {
        const { force, x } = plan.knocks[heard];
        onKnock(force, (2 * x) / this.#tray.width - 1);
      }
      requestAnimationFrame(drawFrame);
    };
    requestAnimationFrame(drawFrame);
    await clock.finished.catch(() => {}); // `end` cancels it
    return this.isPouring;
  }

  get isPouring() {
    return this.#clock !== undefined;
  }

  /** Takes the cup and the doubles away, and shows the tray's own dice again. */
  end() {
    this.#clock = undefined;
    for (const animation of this.#animations) animation.cancel();
    hideCanvas();
  }

  /** @type {(cube: HTMLElement, place: Place) => Animation} */
  #gather(cube, place) {
    const [x, y] = raisedMouth(this.#pour);
    const inTheCup = `translate(${100 * (x - place.x)}%, ${100 * (y - place.y)}%) rotate(${between(-1, 1)}rad) scale(0.1)`;
    const frames = [
      { transform: "none" },
      { transform: "translate(0, -110%) rotate(0rad) scale(0.6)", offset: 0.35 }, // clear of the dice that stay
      { opacity: 1, offset: 0.8 },
      { transform: inTheCup, opacity: 0 },
    ];
    return cube.animate(frames, { duration: RISE_MILLISECONDS + 20, fill: "forwards" });
  }

  #showCanvas() {
    const [left, top] = [-1, this.#pour.y - ABOVE];
    const [width, height] = [this.#tray.width + 2, this.#tray.thrown[0].y + BELOW - top];
    const scale = this.#pixelsPerDie * Math.min(devicePixelRatio, SHARPEST);
    showCanvas({ left, top, width, height, scale });
  }
}
