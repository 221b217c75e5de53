// Draws the blocks that py/dicecup/app/kit/blocks.py describes.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { allCards } from "./all-cards.js";
import { calendar } from "./calendar.js";
import { chart, meter } from "./chart.js";
import { button, each, pressable } from "./controls.js";
import { cube } from "./dice.js";
import { emblem } from "./emblem.js";
import { copyable, field, fileButton, select } from "./fields.js";
import { icon } from "./icons.js";
import { needs } from "./needs.js";
import { position } from "./position.js";
import { badges, swatches } from "./rewards.js";
import { invitation, lobbySeat } from "./room.js";
import { scorepad } from "./scorepad.js";

/** @import { Block, Control, DiceBlock, GridBlock } from "../bridge" */

const LONG_WORD = /\S{12}/; // may break anywhere, or one name would push every score off a phone

/** @type {(block: Block) => string | undefined} */
function firstControl(block) {
  if ("control" in block) return block.control.id;
  if ("controls" in block) return block.controls[0]?.id;
  return "blocks" in block ? block.blocks.map(firstControl).find(Boolean) : undefined;
}

/** @type {(list: Block[]) => unknown} A block keeps its elements, and so its focus, as others come and go around it. */
export const blocks = (list) =>
  repeat(
    list,
    (block, index) => `${block.kind} ${block.kind === "fold" ? block.title : (firstControl(block) ?? index)}`,
    (block) => /** @type {(block: Block) => unknown} */ (KINDS[block.kind])(block),
  );

/** @param {string} words */
const note = (words) => (words ? html`<p class="note">${words}</p>` : nothing);

/** @param {Control} control */
const menuRow = (control) =>
  pressable(
    control,
    "menu-row",
    html`${control.icon ? icon(control.icon) : nothing}${control.emblem ? emblem(control.emblem) : nothing}
      <span class="words"><b>${control.text ?? control.label}</b> ${control.detail ? html`<small>${control.detail}</small>` : nothing}</span>
      ${control.value ? html`<span class="value">${control.value}</span>` : nothing}`,
    Boolean(control.text),
  );

/** @param {GridBlock} grid */
const grid = ({
  label,
  head,
  rows,
  align,
  marked,
}) => html`<div class="grid" role="group" aria-label=${label} tabindex="0">
  <table>
    <thead><tr>${head.map((cell, i) => html`<th scope="col" data-align=${align[i]} ?data-long=${LONG_WORD.test(cell)}><bdi>${cell}</bdi></th>`)}</tr></thead>
    <tbody>
      ${rows.map(
        (cells, index) => html`<tr ?data-marked=${marked.includes(index)}>
          ${cells.map((cell, i) => html`<td data-align=${align[i]} ?data-long=${LONG_WORD.test(cell)}><bdi>${cell}</bdi></td>`)}
        </tr>`,
      )}
    </tbody>
  </table>
</div>`;

/** @param {DiceBlock} dice */
const smallDice = ({
  label,
  faces,
  held,
  name,
}) => html`<div class="small-dice" role="img" aria-label=${label} data-block=${name}>
  ${faces.map((face, index) => html`<span ?data-held=${held.includes(index + 1)}>${cube(face)}</span>`)}
</div>`;

/** @type {(items: string[]) => unknown} */
const listItems = (items) => items.map((item) => html`<li>${item}</li>`);

/** @type {(controls: Control[]) => unknown} */
const buttons = (controls) => each(controls, (control) => (control.most_bytes ? fileButton(control) : button(control)));

/** @type {{[Each in Block as Each["kind"]]: (block: Each) => unknown}} */
const KINDS = {
  heading: ({ text }) => html`<h2 class="heading">${text}</h2>`,
  text: ({ text, tone }) =>
    html`<p class="text" data-tone=${tone}>${tone === "empty" ? icon("die") : nothing}${text}</p>`,
  list: ({ items, numbered }) =>
    numbered ? html`<ol class="list">${listItems(items)}</ol>` : html`<ul class="list">${listItems(items)}</ul>`,
  buttons: ({ controls }) => html`<div class="buttons">${buttons(controls)}</div>`,
  menu: ({ controls, style }) => html`<div class=${`menu ${style}`}>${each(controls, menuRow)}</div>`,
  "pick-one": (block) => html`<div class="pick-one" role="group" aria-label=${block.label}>
    <span class="label">${block.label}</span>
    <div class="options" data-count=${block.controls.length}>${buttons(block.controls)}</div>
    ${note(block.note)}
  </div>`,
  toggle: ({ control, note }) =>
    pressable(
      control,
      "toggle",
      html`<span class="words"><b>${control.label}</b> <small>${note}</small></span><span class="switch"></span>`,
      false,
    ),
  field: ({ control }) => field(control),
  select: ({ control }) => select(control),
  copyable: ({ label, text }) => copyable(label, text),
  grid,
  scorepad,
  "all-cards": (block) => allCards(block),
  figures: ({ items }) => html`<dl class="figures">
    ${items.map(([value, caption]) => html`<div><dt>${caption}</dt><dd>${value}</dd></div>`)}
  </dl>`,
  meter,
  dice: smallDice,
  chart,
  calendar,
  legend: ({ items }) => html`<dl class="legend">
    ${items.map(([faces, name, meaning]) => html`<div><dt>${name}${faces.length ? needs(faces) : nothing}</dt><dd>${meaning}</dd></div>`)}
  </dl>`,
  keyboard: (block) => html`<div class="blocks for-keyboards">${blocks(block.blocks)}</div>`,
  link: ({ text, address }) => html`<a class="note" href=${address} target="_blank" rel="noopener">${text}</a>`,
  badges,
  swatches,
  throws: ({ items }) => html`<ul class="throws">
    ${items.map(([who, dice]) => html`<li><bdi>${who}</bdi>${smallDice(dice)}</li>`)}
  </ul>`,
  position: (block) => position(block, blocks(block.blocks)),
  moves: ({ items }) => html`<dl class="moves">
    ${items.map(([whose, move, dice]) => html`<dt>${whose}</dt><dd>${move}${dice ? smallDice(dice) : nothing}</dd>`)}
  </dl>`,
  invite: invitation,
  seat: lobbySeat,
  row: (block) => html`<div class="row">${blocks(block.blocks)}</div>`,
  player: (block) => html`<div class="player">
    ${block.change ? pressable(block.change, "", emblem(block.emblem)) : emblem(block.emblem)}
    <div class="row">${blocks(block.blocks)}</div>
    ${note(block.note)}
  </div>`,
  card: (block) => html`<div class="note-card blocks" data-tone=${block.tone}>
    <p class="title"><b><bdi>${block.title}</bdi></b>${block.badge ? html`<span class="badge">${block.badge}</span>` : nothing}</p>
    ${blocks(block.blocks)}
  </div>`,
  fold: (block) => html`<details class="fold" ?open=${block.open}>
    <summary>${block.title}${block.note ? html`<small>${block.note}</small>` : nothing}${icon("onward")}</summary>
    <div class="blocks">${blocks(block.blocks)}</div>
  </details>`,
};
