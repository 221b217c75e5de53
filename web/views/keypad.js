// The keys for real dice.

import { html, nothing } from "lit-html";
import { say } from "../words.js";
import { each, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { icon } from "./icons.js";

/** @import { Control } from "../bridge" */

/** @param {Control[]} controls */
export const keys = (controls) =>
  html`<div class="keypad" role="group" aria-label=${say("Keypad")}>${each(controls, key)}</div>`;

/** @param {Control} control */
function key(control) {
  const { face, text, detail, state } = control;
  if (face) return pressable(control, "key", html`<span ?data-deadly=${state === "deadly"}>${cube(face)}</span>`);
  const content = html`${control.icon ? icon(control.icon) : text} ${detail ? html`<small>${detail}</small>` : nothing}`;
  return pressable(control, "button key", content);
}
