// Blocks that take typing, a pick from a list, or a file.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { press } from "./controls.js";
import { icon } from "./icons.js";

/** @import { Control } from "../bridge" */

/** @param {Event} event */
const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * While a field has focus it is ahead of Python, whose copy of it must not undo the typing.
 * @param {Control} control
 */
const follow = (control) =>
  ref((element) => {
    const input = /** @type {HTMLInputElement | undefined} */ (element);
    if (input && input !== document.activeElement) input.value = control.typed ?? "";
  });

/**
 * An icon stands beside the label, or in place of the choice's words where the label is hidden.
 * @type {(control: Control, input: unknown) => unknown}
 */
function labelled({ label, hides_label, icon: name, note }, input) {
  const picture = name ? icon(name) : nothing;
  const labelAndInput = hides_label
    ? html`<span class="visually-hidden">${label}</span>${input}${picture}`
    : html`<span class="label">${picture}${label}</span>${input}`;
  return html`<div class="field" ?data-pictured=${name && hides_label}>
    <label>${labelAndInput}</label>
    ${note ? html`<p class="note">${note}</p>` : nothing}
  </div>`;
}

/** @param {Control} control */
export const field = (control) =>
  labelled(
    control,
    html`<input type="text" dir="auto" autocomplete="off" spellcheck="false" enterkeyhint="done" data-control=${control.id}
      inputmode=${control.numeric ? "numeric" : nothing} placeholder=${control.placeholder ?? nothing}
      ?disabled=${!control.enabled} ${follow(control)}
      @input=${(/** @type {Event} */ event) => press(control.id, inputOf(event).value)} />`,
  );

/** @param {Control} control */
export const select = (control) =>
  labelled(
    control,
    html`<select data-control=${control.id} ?disabled=${!control.enabled}
      @change=${(/** @type {Event} */ event) => press(control.id, inputOf(event).value)}>
      ${control.options?.map(
        ([value, words]) => html`<option value=${value} .selected=${value === control.typed}>${words}</option>`,
      )}
    </select>`,
  );

/** @type {(label: string, text: string) => unknown} */
export const copyable = (label, text) => html`<label class="field">
  <span class="label">${label}</span>
  <textarea readonly rows=${Math.max(4, Math.min(6, text.split("\n").length + 1))} .value=${text} @focus=${(/** @type {Event} */ event) => inputOf(event).select()}></textarea>
</label>`;

/** @param {Control} control */
export function fileButton(control) {
  /** @param {Event} event */
  function send(event) {
    const file = inputOf(event).files?.[0];
    if (!file) return;
    const reader = new FileReader();
    reader.onloadend = () => press(control.id, `${String(reader.result).split(",")[1] ?? ""} ${file.name}`);
    reader.readAsDataURL(file.slice(0, (control.most_bytes ?? 0) + 1)); // one byte too many is enough for Python to refuse it
    inputOf(event).value = "";
  }
  return html`<label class="button file">
    ${icon("import")}<span>${control.label}</span>
    <input type="file" class="visually-hidden" accept=".json,application/json,text/plain" @change=${send} />
  </label>`;
}
