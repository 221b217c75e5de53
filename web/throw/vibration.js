// Vibration, on the devices that have it.

let wanted = true;

export const canVibrate = () => "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;

/** @param {boolean} on */
export function setVibration(on) {
  wanted = on;
}

/** @param {number | number[]} milliseconds on, or on and off in turn */
export function vibrate(milliseconds) {
  // Before the player's first touch a browser refuses, and logs an error.
  if (wanted && canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
}
