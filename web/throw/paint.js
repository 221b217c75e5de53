// Draws tumbling dice on a 2D canvas, one unit to a die. At rest they look as styles/dice.css draws them.
// The view has no perspective, so a face is a plain transform of a flat drawing.

import { clamp, dot, mix, scaled, unit } from "./cube.js";
import { PIPS } from "./pips.js";
import { LIFT } from "./plan.js";

/** @import { Cube, Vector } from "./cube.js" */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{cube: Cube, face: number}} Die */
/** @typedef {{left: number, top: number, width: number, height: number, scale: number}} Area `scale` is pixels to a die. */
/** @typedef {{area: Area, colours: string[]} | {dice: Die[]}} Order The start of a throw, or one of its frames. */

/** How much of a resting die's front the player sees. */
const FRONT = 0.14;
const EDGE_RADIUS = 0.17;
const SLANTING_FACE_WIDTH = 0.83;
const TOWARDS_THE_EYE = unit([0, FRONT, 1]);
const TOWARDS_THE_LAMP = unit([-0.35, -0.45, 1]);

/** For each face on top, the faces along the other two axes of a real die. Opposite faces add up to seven. */
const NEIGHBOURS = [
  [2, 3],
  [3, 1],
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 2],
];

const SQUARE = new Path2D();
SQUARE.roundRect(-0.5, -0.5, 1, 1, 0.2);

const PIP_SHAPES = PIPS.map((path) => new Path2D(path));

/** @type {(vector: Vector) => Point} */
const onScreen = ([x, y, z]) => [x, y - FRONT * z];

/**
 * A rounded cube is a smaller, sharp one drawn with a thick pen. That one's outline is a hexagon: its three kinds
 * of edge in order of slope, and then the same three backwards.
 * @type {(axes: Vector[]) => Path2D}
 */
function innerOutline(axes) {
  const edges = axes
    .map((axis) => onScreen(scaled(axis, 1 - 2 * EDGE_RADIUS)))
    .map(([x, y]) => (y < 0 ? [-x, -y] : [x, Math.abs(y)]))
    .sort((a, b) => Math.atan2(a[1], a[0]) - Math.atan2(b[1], b[0]));
  let [x, y] = [0, 1].map((way) => -(edges[0][way] + edges[1][way] + edges[2][way]) / 2);
  const outline = new Path2D();
  for (const direction of [1, -1]) {
    for (const [across, down] of edges) {
      x += direction * across;
      y += direction * down;
      outline.lineTo(x, y);
    }
  }
  outline.closePath();
  return outline;
}

/** @type {(dark: string, bright: string, light: number) => string} */
function lit(dark, bright, light) {
  /** @type {(colour: string, at: number) => number} */
  const part = (colour, at) => Number.parseInt(colour.slice(at, at + 2), 16);
  return `rgb(${[1, 3, 5].map((at) => Math.round(mix(part(dark, at), part(bright, at), light)))})`;
}

/** @type {(canvas: HTMLCanvasElement | OffscreenCanvas) => (order: Order) => void} */
export function painterOf(canvas) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  /** @type {(dice: Die[]) => void} */
  let paint = () => {};
  return (order) => {
    if ("dice" in order) return paint(order.dice);
    const { left, top, width, height, scale } = order.area;
    canvas.width = width * scale;
    canvas.height = height * scale;
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    paint = painter(pen, order.area, order.colours);
  };
}

/** @type {(pen: CanvasRenderingContext2D, area: Area, colours: string[]) => (dice: Die[]) => void} */
function painter(pen, area, colours) {
  const [bright, ivory, shade, deep, pip] = colours.map((colour) => {
    pen.fillStyle = colour;
    return pen.fillStyle; // which the canvas gives back as #rrggbb, however the styles spell it
  });
  const shadow = pen.createRadialGradient(0, 0, 0.4, 0, 0, 0.78);
  shadow.addColorStop(0, "#0009");
  shadow.addColorStop(0.5, "#0003");
  shadow.addColorStop(1, "#0000");
  const body = pen.createLinearGradient(-0.3, -0.6, 0.3, 0.6);
  body.addColorStop(0, bright);
  body.addColorStop(0.55, shade);
  body.addColorStop(1, deep);
  const sheen = pen.createLinearGradient(-0.34, -0.59, 0.34, 0.59);
  sheen.addColorStop(0, bright);
  sheen.addColorStop(0.45, ivory);
  sheen.addColorStop(1, shade);

  /** @param {Cube} cube */
  function paintShadow({ centre: [x, y, z], size }) {
    const height = z - size / 2;
    pen.save();
    pen.translate(x + 0.15 * height, y + FRONT + 0.04);
    pen.scale(size, size * 0.92);
    pen.globalAlpha = 1 / (1 + 1.2 * height);
    pen.fillStyle = shadow;
    pen.fillRect(-0.8, -0.8, 1.6, 1.6);
    pen.restore();
  }

  /** @type {(normal: Vector, right: Vector, down: Vector, face: number, dealt: boolean) => void} */
  function paintFace(normal, right, down, face, dealt) {
    const facing = dot(normal, TOWARDS_THE_EYE);
    if (facing < 0.02) return;
    const flatness = normal[2] ** 8;
    // Seen from above, the rounded edge is part of the face. Seen aslant, it is a band between two faces.
    const width = mix(SLANTING_FACE_WIDTH, 1, flatness);
    pen.save();
    pen.transform(...onScreen(right), ...onScreen(down), ...onScreen(scaled(normal, mix(0.48, 0.5, flatness))));
    pen.save();
    pen.scale(width, width);
    pen.fillStyle = lit(deep, bright, clamp(0.25 + 0.76 * dot(normal, TOWARDS_THE_LAMP), 0, 1));
    pen.fill(SQUARE);
    if (dealt && flatness > 0.1) {
      pen.globalAlpha = flatness;
      pen.fillStyle = sheen;
      pen.fill(SQUARE);
    }
    pen.restore();
    pen.globalAlpha = clamp((facing - 0.15) * 6, 0, 1);
    pen.fillStyle = pip;
    pen.scale(0.01, 0.01);
    pen.fill(PIP_SHAPES[face - 1]);
    pen.restore();
  }

  /** @type {(cube: Cube, dealt: number) => void} */
  function paintDie({ centre: [x, y, z], axes, size }, dealt) {
    const height = z - size / 2;
    const nearness = size * (1 + 0.07 * height);
    pen.save();
    pen.translate(x, y + FRONT / 2 - LIFT * height);
    pen.scale(nearness, nearness);
    const shape = innerOutline(axes);
    pen.lineJoin = "round";
    pen.lineWidth = 2 * EDGE_RADIUS + 0.03; // a hairline, for when the die is over the ivory card
    pen.strokeStyle = "#2b1d0a55";
    pen.stroke(shape);
    pen.lineWidth = 2 * EDGE_RADIUS;
    pen.fillStyle = body;
    pen.strokeStyle = body;
    pen.fill(shape);
    pen.stroke(shape);
    for (const [index, face] of [...NEIGHBOURS[dealt - 1], dealt].entries()) {
      const [normal, right, down] = [axes[index], axes[(index + 1) % 3], axes[(index + 2) % 3]];
      paintFace(normal, right, down, face, face === dealt);
      paintFace(scaled(normal, -1), right, down, 7 - face, false);
    }
    pen.restore();
  }

  return (dice) => {
    /** @param {{cube: Cube}} die */
    const closeness = ({ cube }) => cube.centre[2] + LIFT * cube.centre[1];
    pen.clearRect(area.left, area.top, area.width, area.height);
    for (const { cube } of dice) paintShadow(cube);
    for (const { cube, face } of dice.sort((a, b) => closeness(a) - closeness(b))) paintDie(cube, face);
  };
}
