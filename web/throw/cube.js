// A cube in space. Lengths are in dice: x runs right, y towards the player, and z up from the felt.

/** @typedef {[x: number, y: number, z: number]} Vector */
/** @typedef {{centre: Vector, axes: Vector[], size: number}} Cube The third axis leaves by the face that was dealt. */

/** @type {Vector} */
export const UP = [0, 0, 1];
// Less than a sharp cube's 0.87, since the corners are rounded.
const TO_A_CORNER = 0.745;
// Dice are compared only at steps in time, and must not meet between two of them.
const CLEARANCE = 0.035;

/** @type {(from: number, to: number, part: number) => number} */
export const mix = (from, to, part) => from + (to - from) * part;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(vector: Vector, factor: number) => Vector} */
export const scaled = (vector, factor) => [vector[0] * factor, vector[1] * factor, vector[2] * factor];

/** @type {(vector: Vector) => Vector} */
export const unit = (vector) => scaled(vector, 1 / Math.sqrt(dot(vector, vector)));

/** @type {(axes: Vector[], about: Vector, radians: number) => Vector[]} By Rodrigues' formula. */
export function turned(axes, about, radians) {
  if (radians === 0) return axes;
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return axes.map((axis) => {
    const across = cross(about, axis);
    const along = dot(about, axis) * (1 - cos);
    return [
      axis[0] * cos + across[0] * sin + about[0] * along,
      axis[1] * cos + across[1] * sin + about[1] * along,
      axis[2] * cos + across[2] * sin + about[2] * along,
    ];
  });
}

/** @type {(place: {x: number, y: number, tilt: number, size: number}) => Cube} */
export const resting = ({ x, y, tilt, size }) => ({
  centre: [x, y, size / 2],
  axes: turned([[1, 0, 0], [0, 1, 0], UP], UP, tilt),
  size,
});

/** @type {(axes: Vector[], direction: Vector) => number} The most that a die of size 1 reaches from its centre that way. */
export function reach(axes, direction) {
  const [a, b, c] = [dot(axes[0], direction), dot(axes[1], direction), dot(axes[2], direction)];
  return Math.min((Math.abs(a) + Math.abs(b) + Math.abs(c)) / 2, TO_A_CORNER);
}

/**
 * Two dice are apart if there is a gap along the line between them, along a face's normal, or square to an edge of each.
 * @type {(a: Cube, b: Cube) => boolean}
 */
export function touch(a, b) {
  /** @type {Vector} */
  const between = [b.centre[0] - a.centre[0], b.centre[1] - a.centre[1], b.centre[2] - a.centre[2]];
  if (dot(between, between) > ((a.size + b.size) * TO_A_CORNER + CLEARANCE) ** 2) return false;
  /** @param {Vector} line */
  const gapAlong = (line) =>
    Math.abs(dot(between, line)) > a.size * reach(a.axes, line) + b.size * reach(b.axes, line) + CLEARANCE;
  if (gapAlong(unit(between)) || a.axes.some(gapAlong) || b.axes.some(gapAlong)) return false;
  return !a.axes.some((edge) => b.axes.some((other) => gapAlong(unit(cross(edge, other)))));
}
