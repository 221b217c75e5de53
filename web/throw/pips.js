// The pips of each face as an SVG path, 100 units to a die, around the face's middle.

const CELLS = ["4", "26", "246", "0268", "02468", "023568"]; // of a three-by-three grid

/** @type {(cell: number, radius: number) => string} */
function pip(cell, radius) {
  const [x, y] = [23 * ((cell % 3) - 1), 23 * (Math.floor(cell / 3) - 1)];
  return `M${x - radius} ${y}a1 1 0 0 0 ${2 * radius} 0a1 1 0 0 0 ${-2 * radius} 0`;
}

export const PIPS = CELLS.map((cells) => [...cells].map((cell) => pip(Number(cell), cells === "4" ? 12 : 9)).join(""));
