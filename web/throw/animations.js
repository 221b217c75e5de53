// All that the first table can be drawn without.

export { MOMENTS, showCalmly } from "./moments.js";
export { Throw } from "./throw.js";
