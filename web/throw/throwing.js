// What the rest of the page asks of a throw. The code that draws one is fetched after the table is on screen.

import { files } from "../platform/config.js";
import { afterNextFrame, afterTapIsDrawn } from "../platform/painting.js";
import { knock, play } from "../platform/sound.js";
import { vibrate } from "./vibration.js";

/** @import { MomentCue, TumbleCue } from "../bridge" */

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const FREE_DIE =
  ':is(:not([aria-pressed="true"], [data-flipped]), [aria-pressed="true"][data-flipped]):not([data-dead])';

/** @type {typeof import("./animations.js") | undefined} Until it has come, results are shown at once. */
let animations;
/** @type {import("./animations.js").Throw | undefined} From the raising of the cup until the dice land. */
let current;
let byHand = false;
let hurried = false;

export async function fetchThrow() {
  animations ??= await import("./animations.js").catch(() => undefined);
}

/** It waits for the engine, which needs every core while it starts. */
export async function startPainter() {
  await fetchThrow();
  animations?.startPainter(files.scripts.painter.url);
}

/** @param {string} die a selector */
const cubesOf = (die) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.tray ${die} .cube`)]);

/** @param {readonly number[]} positions */
const cubesAt = (positions) => positions.flatMap((position) => cubesOf(`[data-control="die-${position}"]`));

/** @param {HTMLElement[]} cubes */
function gather(cubes) {
  current?.end();
  current = undefined;
  const tray = cubes[0]?.closest(".tray");
  if (!animations || !tray || calm.matches || document.hidden) return;
  current = new animations.Throw(tray, cubes);
  afterNextFrame().then(() => play("cup"));
}

/** The player has asked for a throw, whose faces are not known yet. */
export function raiseCup() {
  if (current) return;
  byHand = true;
  gather(cubesOf(`.die${FREE_DIE}`));
}

/** Shows the tray's own dice again: they have landed, or no throw came. */
export function putCupAway() {
  gather([]);
  byHand = false;
  hurried = false;
}

export const diceAreTumbling = () => Boolean(current?.isPouring);

/** Lands the dice now, or as soon as their faces are known. */
export function hurry() {
  if (diceAreTumbling()) current?.end();
  else if (current) hurried = true;
}

/** @type {(force: number, across: number) => void} */
function clatter(force, across) {
  knock(force, { pitch: 0.85 + 0.5 * Math.random(), pan: 0.6 * across, delay: 0.01 * Math.random() });
  if (byHand && force > 0.7) vibrate(Math.round(12 * force));
}

/**
 * Resolves when the dice have landed, to whether they were seen to tumble. Only then are the two steps called.
 * @type {(cue: TumbleCue, asTheyLeave: () => void, onceOutOfSight: () => void) => Promise<boolean>}
 */
export async function throwDice({ dice, faces, speed }, asTheyLeave, onceOutOfSight) {
  const cubes = hurried || document.hidden ? [] : cubesAt(dice);
  const gathered =
    current?.cubes.length === cubes.length && current.cubes.every((cube, index) => cube === cubes[index]);
  if (!gathered) gather(cubes);
  const thrown = current;
  const seen = current !== undefined;
  if (seen) asTheyLeave();
  current?.gathered.then(afterNextFrame).then(() => diceAreTumbling() && current === thrown && onceOutOfSight());
  const landed = await current?.pour(faces, speed, clatter);
  if (!landed) {
    afterTapIsDrawn().then(() => play("roll"));
    if (byHand) vibrate(12);
  }
  putCupAway();
  return seen;
}

/** @param {MomentCue} cue */
export function celebrate({ name, text, dice = [] }) {
  if (document.hidden) return;
  const isSad = name === "dropped-dead";
  play(isSad ? name : "fanfare");
  vibrate(isSad ? 90 : [25, 50, 25, 50, 60]);
  if (calm.matches) animations?.showCalmly(text);
  else animations?.MOMENTS[name](text ?? "", cubesAt(dice));
}

// The dice's places were measured, and a hidden page has no frames.
addEventListener("resize", hurry);
document.addEventListener("visibilitychange", hurry);
