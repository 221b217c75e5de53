// Keeps a throw's result back until its dice have landed. Python has already played and stored the move, and knows
// nothing of this: the relay waits here before it shows that reply, so the table from before stays on screen.

import { afterTapIsDrawn } from "../platform/painting.js";
import { drawPassing } from "../views/app.js";
import { celebrate, putCupAway, throwDice } from "./throwing.js";

/** @import { Control, Cue, TableView, View } from "../bridge" */

const LAST_LOOK_MILLISECONDS = 1100;

/** @type {(view: View | null) => boolean} Whether a server has yet to deal the faces. The cup stays up meanwhile. */
export const isDealing = (view) => view !== null && "dealing" in view.table && view.table.dealing;

/** @type {(control: Control) => Control} It takes no press, but does not fade for so short a time. */
const waiting = (control) => (control.enabled ? { ...control, enabled: false, state: "settling" } : control);

/** @type {(box: Control) => Control} */
const withoutPreview = (box) =>
  box.state === "filled" ? box : { ...box, enabled: false, state: "open", points: null, advised: false };

/**
 * The table from before, with nothing on offer that needs a look at the dice.
 * @type {(before: TableView, after: TableView) => TableView}
 */
function inTheAir(before, after) {
  if (!("roll" in before)) return before;
  const table = { ...before, roll: before.roll.guards_double_tap ? waiting(before.roll) : before.roll };
  if ("bank" in table && table.bank) table.bank = waiting(table.bank);
  if (!("boxes" in table && "boxes" in after)) return table;
  return {
    ...table,
    boxes: table.boxes.map(withoutPreview),
    dice: table.dice.map((die, index) => ({ ...die, enabled: after.dice[index].enabled })),
    undo: waiting(table.undo),
    hint: waiting(table.hint),
  };
}

/**
 * The tray's dice get their new faces while they are out of sight, so that a tap that lands them has nothing to draw.
 * Their names stay, since a screen reader could tell those.
 * @type {(waiting: TableView, after: TableView) => TableView | null} Null where dice are not held.
 */
function withHiddenFaces(waiting, after) {
  if (!("boxes" in waiting && "boxes" in after)) return null;
  const dice = waiting.dice.map((die, index) => ({
    ...die,
    face: after.dice[index].face,
    pressed: die.pressed ?? after.dice[index].pressed,
  }));
  return { ...waiting, dice };
}

/** @type {(before: TableView, after: TableView) => TableView} The throw that ended a game, and no more of the ending. */
function lastLook(before, after) {
  if (!("dice" in before && "dice" in after)) return before;
  if (!("roll" in before)) return /** @type {TableView} */ ({ ...before, dice: after.dice, caption: "" });
  const roll = { ...before.roll, enabled: false };
  return /** @type {TableView} */ ({ ...inTheAir(before, after), dice: after.dice, roll, status: { text: "" } });
}

/** @param {number} milliseconds Timed by an animation, like the throw before it, and cut short if the page is hidden. */
async function linger(milliseconds) {
  const clock = document.body.animate(null, milliseconds);
  const stop = () => clock.finish();
  document.addEventListener("visibilitychange", stop);
  await clock.finished;
  document.removeEventListener("visibilitychange", stop);
}

/**
 * Resolves, with the cues that are left to perform, when the reply may be shown.
 * @type {(before: View | null, after: View, cues: Cue[]) => Promise<Cue[]>}
 */
export async function untilDiceLand(before, after, cues) {
  const tumble = cues.findLast((cue) => cue.type === "tumble");
  if (!tumble || before?.frame.slot !== after.frame.slot || before.cover || before.table.result) {
    if (tumble || (isDealing(before) && !isDealing(after))) putCupAway();
    return cues;
  }
  const waitingTable = inTheAir(before.table, after.table);
  const withFaces = withHiddenFaces(waitingTable, after.table);
  let hasFaces = false;
  const drawFaces = () => {
    if (withFaces && !hasFaces) drawPassing({ ...before, table: withFaces });
    hasFaces = true;
  };
  const tumbled = await throwDice(tumble, () => drawPassing({ ...before, table: waitingTable }), drawFaces);
  if (tumbled && withFaces) {
    // The dice are shown ahead of the card, whose previews would hold up a quick player's hold.
    drawFaces();
    await afterTapIsDrawn();
  }
  if (!after.table.result || document.hidden) return cues;

  drawPassing({ ...before, table: lastLook(before.table, after.table) });
  const aboutTheDice = cues.find((cue) => cue.type === "moment" && cue.dice);
  if (aboutTheDice?.type === "moment") celebrate(aboutTheDice);
  await linger(LAST_LOOK_MILLISECONDS);
  return cues.filter((cue) => cue !== aboutTheDice);
}
