// A whole throw, worked out before it is shown. Each die tries random legs until it has some that touch nothing.

import { mix, resting, touch } from "./cube.js";
import { along, cubeOn, SIZE_IN_THE_CUP } from "./legs.js";

/** @import { Cube, Vector } from "./cube.js" */
/** @import { Between, Leg, Stage } from "./legs.js" */
/** @typedef {{x: number, y: number, tilt: number, size: number}} Place From the tray's top left corner. */
/** @typedef {{width: number, height: number, thrown: Place[], still: Place[]}} Tray */
/** @typedef {{side: number, y: number, firstX: number, lastX: number}} Pour Where the cup's mouth goes. Side 1 is the right. */
/** @typedef {{time: number, force: number, x: number}} Knock */
/** @typedef {{paths: Leg[][], knocks: Knock[], milliseconds: number}} Plan One path for each of the tray's `thrown`. */

export const POUR_MILLISECONDS = 120;
/** How far up the screen a die moves for each die's height that it rises. */
export const LIFT = 0.5;
/** How far below level the cup points as it pours, in radians. */
export const CUP_SLOPE = 0.45;

const STEP_MILLISECONDS = 5;
const TRIES_FOR_A_LEG = 24;
const TRIES_FOR_A_THROW = 60;

/**
 * The cup pours from behind the row, on the side that leaves the dice furthest to go, and draws back as it does.
 * @type {(tray: Tray, between: Between) => Pour}
 */
export function choosePour({ width, thrown }, between) {
  const middle = thrown.reduce((sum, place) => sum + place.x, 0) / thrown.length;
  const side = middle + between(-0.7, 0.7) < width / 2 ? 1 : -1;
  const row = thrown[0].y;
  /** @param {number} distance */
  const fromTheWall = (distance) => width / 2 + side * (width / 2 - distance);
  return { side, y: Math.max(row - 3, Math.min(0.5, row - 1.8)), firstX: fromTheWall(1.9), lastX: fromTheWall(0.7) };
}

/** @type {(pour: Pour, time: number, between: Between) => Vector} Just inside the cup, hidden by its near side. */
function inTheCup({ side, y, firstX, lastX }, time, between) {
  const [depth, across, height] = [0.45, between(-0.4, 0.4), between(1.2, 3.4)];
  const [cos, sin] = [Math.cos(CUP_SLOPE), Math.sin(CUP_SLOPE)];
  return [
    mix(firstX, lastX, time / POUR_MILLISECONDS) + side * (depth * cos + across * sin),
    y - depth * sin + across * cos + LIFT * (height - 0.5) * SIZE_IN_THE_CUP,
    height,
  ];
}

/**
 * @typedef {object} Traveller A die whose way is being worked out, from its end to its beginning.
 * @property {Cube} home
 * @property {number[]} times when it leaves the cup, and when each leg ends
 * @property {Leg[]} legs
 * @property {Cube[]} steps where it is at each step of those legs
 */

/** @type {(home: Cube, order: number, stages: Stage[], between: Between) => Traveller} */
function traveller(home, order, stages, between) {
  const times = [(POUR_MILLISECONDS * (order + between(0, 0.3))) / 4.3];
  // Neighbours take turns, since there is no room for both to tumble into the row at once.
  const leisure = (order % 2 === 0 ? 1 : 0.79) - 0.025 * order + between(-0.05, 0.05);
  for (const [index, stage] of stages.entries()) times.push(times[index] + leisure * stage.milliseconds);
  return { home, times, legs: [], steps: [] };
}

/** @type {(die: Traveller, leg: Leg, others: Traveller[]) => boolean} Adds the leg, unless on it the die meets another. */
function tryLeg(die, leg, others) {
  const first = Math.ceil(leg.begins / STEP_MILLISECONDS);
  const cubes = [];
  for (let step = first; step * STEP_MILLISECONDS < leg.ends; step++) {
    const time = step * STEP_MILLISECONDS;
    const cube = cubeOn(leg, time);
    for (const { home, times, steps } of others) {
      const there = time >= times[times.length - 1] ? home : steps[step];
      if (there && touch(cube, there)) return false;
    }
    cubes.push(cube);
  }
  for (const [index, cube] of cubes.entries()) die.steps[first + index] = cube;
  die.legs.unshift(leg);
  return true;
}

/** @type {(tray: Tray, pour: Pour, stages: Stage[], growsFor: number, between: Between) => Leg[][] | null} */
function tryPaths(tray, pour, stages, growsFor, between) {
  const furthestFirst = [...tray.thrown].sort((a, b) => pour.side * (a.x - b.x));
  const dice = tray.thrown.map((place) => traveller(resting(place), furthestFirst.indexOf(place), stages, between));
  const still = tray.still.map((place) => ({ home: resting(place), times: [0], legs: [], steps: [] }));
  // Room is scarcest in the row, so every die has its last leg before any has an earlier one.
  for (const [index, { motion, knock }] of [...stages.entries()].reverse()) {
    for (const die of dice) {
      const others = [...still, ...dice.filter((other) => other !== die)];
      const to = die.legs.length > 0 ? along(die.legs[0], 0) : die.home;
      const [begins, ends] = die.times.slice(index);
      const timing = { begins, ends, knock, leaves: die.times[0], growsFor, row: die.home.centre[1] };
      for (let tries = 0; ; tries++) {
        if (tries === TRIES_FOR_A_LEG) return null;
        const cup = inTheCup(pour, die.times[0], between);
        const situation = { to, cup, tray, crowding: tries / TRIES_FOR_A_LEG, between };
        if (tryLeg(die, { ...motion(situation), ...timing }, others)) break;
      }
    }
  }
  return dice.map((die) => die.legs);
}

/** @type {(tray: Tray, pour: Pour, stages: Stage[], between: Between) => Plan | null} Null if the tray leaves no room. */
export function planThrow(tray, pour, stages, between) {
  for (let tries = 0; tries < TRIES_FOR_A_THROW; tries++) {
    // Dice that stay small for longer find more room.
    const growsFor = Math.min(200 + 40 * tries, 420);
    const paths = tryPaths(tray, pour, stages, growsFor, between);
    if (!paths) continue;
    const knocks = paths.flat().map((leg) => ({ time: leg.ends, force: leg.knock, x: leg.to.centre[0] }));
    knocks.sort((a, b) => a.time - b.time);
    return { paths, knocks, milliseconds: knocks[knocks.length - 1].time };
  }
  return null;
}
