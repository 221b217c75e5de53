// The leather cup. Its inside and its outside are separate layers, so that dice can be drawn between them.

import { CUP_SLOPE, POUR_MILLISECONDS } from "./plan.js";

/** @import { Pour } from "./plan.js" */

export const RISE_MILLISECONDS = 80;
export const TIP_MILLISECONDS = 50;
const LEAVE_MILLISECONDS = 170;

// Drawn upright, 100 units to a die, with the middle of its mouth at the origin.
const INSIDE = `
  <radialGradient id="lining" cy="1" r="1"><stop offset=".25" stop-color="#160403"/><stop offset="1" stop-color="#8c2a22"/></radialGradient>
  <ellipse rx="82" ry="30" fill="url(#lining)" stroke="var(--cup-trim)" stroke-width="10"/>`;
const OUTSIDE = `
  <linearGradient id="leather">
    <stop stop-color="var(--cup-dark)"/><stop offset=".16" stop-color="var(--cup)"/><stop offset=".36" stop-color="var(--cup-light)"/>
    <stop offset=".62" stop-color="var(--cup)"/><stop offset="1" stop-color="var(--cup-dark)"/>
  </linearGradient>
  <path d="M-83 0A83 30 0 0 0 83 0C80 60 72 110 68 166A68 27 0 0 1-68 166C-72 110-80 60-83 0" fill="url(#leather)" stroke="#0006" stroke-width="2"/>
  <path d="M-83 0A83 30 0 0 0 83 0L81 32A81 30 0 0 1-81 32M-70 142A70 27 0 0 0 70 142L68 166A68 27 0 0 1-68 166" opacity=".33"/>
  <g fill="none" stroke-linecap="round">
    <path d="M-81 21A81 30 0 0 0 81 21M-69 153A69 27 0 0 0 69 153" stroke="#f0d3a0" stroke-width="2.4" stroke-dasharray="7 8"/>
    <path d="M-82 0A82 30 0 0 0 82 0" stroke="var(--cup-trim)" stroke-width="10"/>
    <path d="M-72 13A82 30 0 0 0 20 28" stroke="#fff6" stroke-width="2.5"/>
  </g>
  <path d="M0 87q5 23 26 28q-21 5-26 28q-5-23-26-28q21-5 26-28" fill="var(--accent)" stroke="#0008" stroke-width="2" paint-order="stroke"/>`;

/** @param {string} drawing */
function layer(drawing) {
  const element = Object.assign(document.createElement("div"), { className: "cup" });
  element.innerHTML = `<svg viewBox="-90 -40 180 240">${drawing}</svg>`;
  return element;
}

export const inside = layer(INSIDE);
export const outside = layer(OUTSIDE);

/** @type {(frames: Keyframe[], timing: KeyframeAnimationOptions) => Animation[]} */
const animate = (frames, timing) => [inside, outside].map((element) => element.animate(frames, timing));

/** @type {(pour: Pour, x: number, y: number, lean: number) => Keyframe} A lean of 0 is upright. An em is a die. */
const pose = ({ side }, x, y, lean) => ({
  transform: `translate(${x}em, ${y}em) rotate(${-side * lean}rad)`,
  opacity: 1,
});

/** @type {(pour: Pour) => [x: number, y: number]} Where the mouth is while the cup gathers the dice. */
export const raisedMouth = ({ side, lastX, y }) => [lastX - side * 0.55, y - 0.35];

/** @type {(pour: Pour) => Animation[]} Swings in from the side, and is shaken until the faces are known. */
export function raise(pour) {
  const [x, y] = raisedMouth(pour);
  const raised = pose(pour, x, y, 0.35);
  const entering = pose(pour, x + pour.side * 0.9, y + 0.2, -0.15);
  const shaken = pose(pour, x + pour.side * 0.15, y - 0.25, 0.05);
  return [
    ...animate([entering, raised], { duration: RISE_MILLISECONDS, easing: "ease-out" }),
    ...animate([raised, shaken, raised], { delay: RISE_MILLISECONDS, duration: 190, iterations: Infinity }),
  ];
}

/** @type {(pour: Pour, delay: number) => Animation[]} Tips forward, draws back as the dice spill, and is gone. */
export function tip(pour, delay) {
  const { side, y, firstX, lastX } = pour;
  const pouring = Math.PI / 2 + CUP_SLOPE;
  const duration = TIP_MILLISECONDS + POUR_MILLISECONDS + LEAVE_MILLISECONDS;
  const frames = [
    pose(pour, ...raisedMouth(pour), 0.35),
    { ...pose(pour, firstX, y, pouring - 0.15), offset: TIP_MILLISECONDS / duration },
    { ...pose(pour, lastX, y, pouring + 0.1), offset: (TIP_MILLISECONDS + POUR_MILLISECONDS) / duration },
    { ...pose(pour, lastX + side * 0.7, y - 0.2, pouring + 0.15), offset: 0.75 },
    { ...pose(pour, lastX + side * 1.5, y - 0.5, pouring), opacity: 0 },
  ];
  return animate(frames, { delay, duration, fill: "forwards" });
}
