// The legs of a die's way from the cup to its place: a flight, two bounces, a topple over an edge, and a last rock.
// Each is made from the pose in which it ends, so a die cannot finish anywhere else, or on another face.

import { clamp, cross, mix, reach, turned, UP, unit } from "./cube.js";

/** @import { Cube, Vector } from "./cube.js" */
/** @typedef {(low: number, high: number) => number} Between Picks a number at random. */
/**
 * @typedef {object} Motion
 * @property {Vector} from
 * @property {Cube} to
 * @property {number} hop how high it rises above the straight line
 * @property {Vector} axis
 * @property {number} roll radians about `axis`
 * @property {number} twist radians about the vertical
 * @property {(part: number) => number} toGo the share of the way that is left, at each part of the time
 */
/**
 * Times are milliseconds since the cup tipped. The die `leaves` the cup, and comes to rest at a y of `row`.
 * @typedef {Motion & {begins: number, ends: number, knock: number, leaves: number, growsFor: number, row: number}} Leg
 */
/**
 * @typedef {object} Situation
 * @property {Cube} to
 * @property {Vector} cup where the die leaves it
 * @property {{width: number, height: number}} tray
 * @property {number} crowding from 0 to 1, as more and more tries have met another die
 * @property {Between} between
 */
/** @typedef {{milliseconds: number, knock: number, motion: (situation: Situation) => Motion}} Stage */

const QUARTER_TURN = Math.PI / 2;
const WALL_CLEARANCE = 0.62;
const BACK_WALL_CLEARANCE = 0.3;
// Five dice of full size would need a cup as big as the tray, so they grow as they leave it.
export const SIZE_IN_THE_CUP = 0.5;
// They are also smaller by this share for each die's length behind the row, which gives a shallow tray depth.
const PERSPECTIVE = 0.11;

/** @type {(motion: Motion, part: number) => Cube} */
export function along({ from, to, hop, axis, roll, twist, toGo }, part) {
  const left = toGo(part);
  const axes = turned(turned(to.axes, axis, -roll * left), UP, -twist * (1 - part) ** 2);
  const inTheAir = hop > 0 ? mix(to.centre[2], from[2], left) + 4 * hop * part * (1 - part) : 0;
  const height = Math.max(inTheAir, reach(axes, UP));
  return { centre: [mix(to.centre[0], from[0], left), mix(to.centre[1], from[1], left), height], axes, size: 1 };
}

/** @type {(leg: Leg, time: number) => Cube} */
export function cubeOn(leg, time) {
  const cube = along(leg, Math.min(1, (time - leg.begins) / (leg.ends - leg.begins)));
  const distant = 1 - PERSPECTIVE * clamp(leg.row - cube.centre[1], 0, 1.8);
  cube.size = mix(SIZE_IN_THE_CUP, distant, Math.min(1, (time - leg.leaves) / leg.growsFor));
  cube.centre[2] *= cube.size;
  return cube;
}

/** @type {(legs: Leg[], time: number) => Cube | null} Null while the die is in the cup. */
export function cubeAt(legs, time) {
  const leg = legs.findLast((each) => each.begins <= time);
  return leg ? cubeOn(leg, time) : null;
}

/** @type {(tray: Situation["tray"], x: number, y: number) => [number, number]} A bounce beyond a wall comes off the wall. */
const inTray = ({ width, height }, x, y) => [
  clamp(x, WALL_CLEARANCE, width - WALL_CLEARANCE),
  clamp(y, BACK_WALL_CLEARANCE, height - WALL_CLEARANCE),
];

/** @type {(situation: Situation, from: Vector, hop: number, spin: number) => Motion} */
function flying({ to, crowding, between }, [x, y, z], hop, spin) {
  const forwards = cross(UP, unit([to.centre[0] - x, to.centre[1] - y, 0.01]));
  const skew = () => between(-0.6, 0.6) * (1 - crowding);
  const axis = unit([forwards[0] + skew(), forwards[1] + skew(), skew()]);
  const roll = spin * between(0.75, 1.2);
  const height = Math.max(z, reach(turned(to.axes, axis, -roll), UP));
  return { from: [x, y, height], to, hop, axis, roll, twist: 0, toGo: (part) => 1 - part };
}

/** @param {Situation} situation */
const flight = (situation) => flying(situation, situation.cup, situation.between(0.05, 0.5 + situation.crowding), 2.4);

/** @type {(share: number, hop: number, spin: number) => Stage["motion"]} It covers a share of the way from the cup. */
const bounce = (share, hop, spin) => (situation) => {
  const { to, cup, tray, crowding, between } = situation;
  const scatter = 0.45 + 0.6 * crowding;
  const x = mix(to.centre[0], cup[0], share) + between(-scatter, scatter);
  const y = mix(to.centre[1], cup[1] - 0.3, share) + between(-scatter, scatter);
  // With no room on the felt, it comes off a wall or the other dice instead.
  const height = between(0, 2.6) * crowding;
  return flying(situation, [...inTray(tray, x, y), height], hop * between(0.7, 1.3 + crowding), spin);
};

/** @type {(situation: Situation, distance: number) => Omit<Motion, "toGo">} Into the row from behind. */
function overAnEdge({ to, cup, tray, crowding, between }, distance) {
  const fromTheCup = Math.atan2(to.centre[0] - cup[0], to.centre[1] - cup[1]);
  const slant = (fromTheCup * between(0, 0.4) + between(-0.2, 0.2)) * (1 - crowding);
  const from = inTray(tray, to.centre[0] - distance * Math.sin(slant), to.centre[1] - distance * Math.cos(slant));
  return {
    from: [...from, 0],
    to,
    hop: 0,
    axis: turned([to.axes[0]], UP, Math.PI)[0],
    roll: QUARTER_TURN,
    twist: slant,
  };
}

/** @type {Stage["motion"]} It slows as it climbs onto the edge, and speeds up as it falls off. */
const topple = (situation) => ({
  ...overAnEdge(situation, situation.between(0.85, 1.25)),
  roll: QUARTER_TURN * situation.between(1, 1.3),
  toGo: (part) => 1 - part - 0.06 * Math.sin(2 * Math.PI * part),
});

/** @type {Stage["motion"]} It climbs onto an edge, swivels and sways there between two faces, and falls. */
const teeter = (situation) => ({
  ...overAnEdge(situation, 1.2),
  twist: Math.PI * (1 - situation.crowding) * Math.sign(situation.cup[0] - situation.to.centre[0]),
  toGo: (part) => 0.5 - 0.5 * (2 * part - 1) ** 5 - 0.12 * Math.sin(4 * Math.PI * part) * Math.sin(Math.PI * part),
});

/** @type {Stage["motion"]} */
const rock = (situation) => ({
  ...overAnEdge(situation, 0.07),
  roll: situation.between(0.1, 0.22),
  twist: situation.between(-0.06, 0.06),
  toGo: (part) => -Math.sin(Math.PI * part),
});

/** @type {Stage[]} */
export const BRISK = [
  { milliseconds: 155, knock: 1, motion: flight },
  { milliseconds: 135, knock: 0.75, motion: bounce(0.33, 0.65, 2.5) },
  { milliseconds: 90, knock: 0.55, motion: bounce(0.17, 0.28, 1.5) },
  { milliseconds: 125, knock: 0.45, motion: topple },
  { milliseconds: 70, knock: 0.15, motion: rock },
];

/** @type {Stage[]} For a die on which everything hangs. */
export const SLOW = [
  { milliseconds: 170, knock: 1, motion: flight },
  { milliseconds: 210, knock: 0.75, motion: bounce(0.5, 0.9, 3) },
  { milliseconds: 160, knock: 0.55, motion: bounce(0.35, 0.35, 1.9) },
  { milliseconds: 720, knock: 0.85, motion: teeter },
  { milliseconds: 90, knock: 0.15, motion: rock },
];
