// Vibration, on the devices that have it.

let wanted = true;

// Desktop browsers have the function, but no motor. The styles hide the switch where it would do nothing.
const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
document.documentElement.toggleAttribute("data-vibrates", canVibrate);

/** @param {boolean} on */
export function setVibration(on) {
  wanted = on;
}

/** @param {number | number[]} milliseconds on, or on and off in turn */
export function vibrate(milliseconds) {
  // Before the player's first touch a browser refuses, and logs an error.
  if (wanted && canVibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
}
