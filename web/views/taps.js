// Which taps count. A double tap is one tap, and a tap on dice in the air first of all brings them down.

import { diceAreTumbling, hurry } from "../throw/throwing.js";
import { keepsKeys } from "./focus.js";

/** @import { View } from "../bridge" */

export const DOUBLE_TAP_MILLISECONDS = 450;
const FINGER_PIXELS = 28;

/** @type {(event: Event) => HTMLButtonElement | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest("button:enabled") : null);

/** @type {(view: View) => boolean} Whether a second Roll would cost the player something that they have not seen. */
const rollIsGuarded = ({ frame, table }) => "roll" in table && Boolean(table.roll.guards_double_tap || frame.real_dice);

/** @param {Element} button With all the cards side by side, a box's whole row presses it. */
export const areaOf = (button) => (button.closest(".side-by-side [role=row]") ?? button).getBoundingClientRect();

/** @type {(event: PointerEvent, button: Element) => boolean} A touch's events go to wherever it began. */
function hasSlidOff({ x, y }, button) {
  const { left, right, top, bottom } = areaOf(button);
  return Math.max(left - x, x - right, top - y, y - bottom) > FINGER_PIXELS;
}

/**
 * The table answers a finger as it lifts. The browser's own click comes a frame or two later, and not at all
 * while a second finger is down on another die.
 * @param {HTMLElement} root
 */
export function answerFingers(root) {
  let answered = false;
  root.addEventListener("pointerup", (event) => {
    const button = buttonOf(event);
    answered = event.pointerType === "touch" && Boolean(button?.closest(".card, .play"));
    if (!button || !answered || hasSlidOff(event, button)) return;
    const { clientX, clientY } = event;
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  });
  root.addEventListener("touchend", (event) => answered && event.cancelable && event.preventDefault());
}

/**
 * Any tap or key lands the dice. It then goes on to press its control only if that was on offer while they tumbled.
 * @param {() => View} shown
 */
export function hurryOnAnyInput(shown) {
  let onlyHurried = false;
  /** @param {Event} event */
  function drop(event) {
    event.stopImmediatePropagation();
    event.preventDefault();
  }
  /** @type {{[Type in "pointerdown" | "click" | "keydown"]: (event: WindowEventMap[Type]) => void}} */
  const listeners = {
    pointerdown(event) {
      onlyHurried = diceAreTumbling() && !buttonOf(event);
      hurry();
    },
    click(event) {
      if (onlyHurried && event.detail > 0) drop(event);
    },
    keydown(event) {
      const hasOwnUse = event.target instanceof Element && keepsKeys(event.target);
      const rolls = [" ", "Enter"].includes(event.key) && !hasOwnUse;
      if (diceAreTumbling() && rolls && rollIsGuarded(shown())) drop(event);
      if (!event.repeat) hurry();
    },
  };
  for (const [type, listener] of Object.entries(listeners)) {
    addEventListener(type, /** @type {EventListener} */ (listener), { capture: true });
  }
}

/** @param {View} view */
const layerOf = ({ frame, panel, cover }) => JSON.stringify([frame.slot, panel?.depth, panel?.title, Boolean(cover)]);

/**
 * When a tap puts something else under the finger, a shield covers that spot for as long as a double tap may take.
 * Gives a function to call after each drawing.
 * @type {(root: HTMLElement, shown: () => View) => () => void}
 */
export function shieldSecondTaps(root, shown) {
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  /** @type {{button: HTMLElement, control?: string, layer: string} | null} */
  let first = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let spot = new DOMRect();

  function lower() {
    first = null;
    shield.style.visibility = "hidden"; // taking it out would cost the next tap a layout
  }
  // An open dialog is above everything outside it.
  function raise() {
    (document.querySelector("dialog[open]") ?? document.body).append(shield);
    shield.style.cssText = `left: ${spot.x}px; top: ${spot.y}px; width: ${spot.width}px; height: ${spot.height}px`;
  }

  /** @param {MouseEvent} event */
  function noteTap(event) {
    if (event.target === shield) return event.stopPropagation();
    clearTimeout(timer);
    lower();
    const button = buttonOf(event);
    if (!button || event.detail === 0) return; // a key or a screen reader
    first = { button, control: button.dataset.control, layer: layerOf(shown()) };
    timer = setTimeout(lower, DOUBLE_TAP_MILLISECONDS);
    const finger = new DOMRect(event.x - FINGER_PIXELS, event.y - FINGER_PIXELS, 2 * FINGER_PIXELS, 2 * FINGER_PIXELS);
    spot = button.closest(".main-place")?.getBoundingClientRect() ?? finger;
    if (first.control === "roll" && rollIsGuarded(shown())) raise();
  }
  root.addEventListener("click", noteTap, { capture: true });
  shield.addEventListener("mousedown", (event) => event.preventDefault()); // which would take the focus away

  return () => {
    if (!first) return;
    const { button, control, layer } = first;
    if (!button.isConnected || button.dataset.control !== control || layerOf(shown()) !== layer) raise();
  };
}
