// Buttons, drawn from the view's controls.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { icon } from "./icons.js";

/** @import { Control } from "../bridge" */

/** @type {(control: string, value?: string) => void} */
export let press = () => {};

/** @param {typeof press} listener */
export function onPress(listener) {
  press = listener;
}

/**
 * The one button template. Its look comes from `kind` and the control's own fields.
 * @type {(control: Control, kind: string, content: unknown, named?: boolean) => unknown}
 */
export const pressable = (control, kind, content, named = true) => html`<button
  type="button"
  class=${kind}
  data-control=${control.id}
  data-tone=${control.tone ?? nothing}
  data-state=${control.state ?? nothing}
  ?data-advised=${control.advised}
  aria-label=${named ? control.label : nothing}
  aria-pressed=${control.pressed ?? nothing}
  aria-current=${control.current ? "true" : nothing}
  ?disabled=${!control.enabled}
  @click=${() => press(control.id)}
>${content}</button>`;

/** @type {(control: Control, kind?: string) => unknown} */
export function button(control, kind = "button") {
  const text = control.text ?? control.label;
  const content = html`${control.icon ? icon(control.icon) : nothing}${text ? html`<span>${text}</span>` : nothing}`;
  return pressable(control, kind, content);
}

/**
 * Keyed, so that a button under a finger or holding focus never turns into another as the list changes.
 * @type {(controls: Control[], template?: (control: Control) => unknown) => unknown}
 */
export const each = (controls, template = button) =>
  repeat(
    controls,
    (control) => control.id,
    (control) => template(control),
  );

/** @param {Control} control */
export const iconButton = (control) => pressable(control, "icon-button", control.icon && icon(control.icon));
