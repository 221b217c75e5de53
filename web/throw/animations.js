// All that the first table can be drawn without.

export { startPainter } from "./canvas.js";
export { MOMENTS, showCalmly } from "./moments.js";
export { Throw } from "./throw.js";
