// Chance for the eye only. The faces are dealt in Python.

/** @type {(low: number, high: number) => number} */
export const between = (low, high) => low + Math.random() * (high - low);
