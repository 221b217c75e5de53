// Keeps keyboard focus somewhere useful as the view changes, and out of the way of people who point.

/** @type {Element | null} Given focus back by a panel that a pointer opened: Space still rolls. */
let resting = null;
let pointing = false;
/** @type {string | undefined} */
let lastPressed;
/** @type {{opener?: string, byPointer: boolean, scroll: number}[]} One for each panel that is open. */
const trail = [];

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
const find = (selector, within = document) => within.querySelector(selector);
/** @param {string | undefined} id */
const enabledControl = (id) => (id ? find(`[data-control="${CSS.escape(id)}"]:enabled`) : null);
/** @param {HTMLElement | null} element */
const focus = (element) => element?.focus({ preventScroll: true });
/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

addEventListener(
  "keydown",
  (event) => {
    pointing = false;
    lastPressed = closest(event, "[data-control]")?.dataset.control;
  },
  { capture: true },
);
addEventListener("focusout", () => (resting = null));
addEventListener("click", (event) => (lastPressed = closest(event, "[data-control]")?.dataset.control), true);
addEventListener("pointerdown", () => {
  pointing = true;
  window.focus(); // a frame hears keys only while it has focus
});
addEventListener("mousedown", (event) => {
  if (!closest(event, ".table button")) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
});

/** @param {Element} element */
export const keepsKeys = (element) => element !== resting && element.matches("button:enabled, summary, a");

/**
 * Redraws, opens or closes the dialog, and finds a new home for focus if its control has gone.
 * @type {(depth: number, redraw: () => void) => void}
 */
export function keepingFocus(depth, redraw) {
  const before = document.activeElement;
  const scroll = find("dialog .scrolls")?.scrollTop ?? 0;
  redraw();
  const dialog = /** @type {HTMLDialogElement} */ (find("dialog"));
  if (depth > 0 && !dialog.open) dialog.showModal();
  if (depth === 0 && dialog.open) dialog.close();

  if (depth > trail.length) {
    while (depth > trail.length) trail.push({ opener: lastPressed, byPointer: pointing, scroll });
    focus(find("#panel-title"));
  } else if (depth < trail.length) {
    const [left] = trail.splice(depth);
    find("dialog .scrolls")?.scrollTo(0, left.scroll);
    focus(enabledControl(left.opener) ?? find("#panel-title") ?? home());
    if ((pointing || left.byPointer) && depth === 0) resting = document.activeElement;
  } else if (before && (!before.isConnected || before.matches(":disabled, .table, [inert] *"))) {
    focus(depth > 0 ? find("#panel-title") : home());
  }
}

/** Never a box: someone still pressing Space would score it. */
function home() {
  const main = ["resume", "roll", "again", "start"].map(enabledControl).find(Boolean);
  return (!pointing && main) || find(".table");
}

export const goHome = () => focus(home());

export const cardTakesArrows = () => trail.length === 0 && find(".card") !== null;

/**
 * Arrow keys walk the boxes that can be scored, starting from the most valuable.
 * @param {string} key
 */
export function moveOnCard(key) {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".box:enabled")]);
  if (boxes.length === 0) return;
  const here = boxes.find((box) => box === document.activeElement);
  if (!here) {
    (find(".box[data-advised]") ?? find('.box[data-state="best"]') ?? boxes[0]).focus();
  } else if (key === "ArrowDown" || key === "ArrowUp") {
    boxes.at((boxes.indexOf(here) + (key === "ArrowDown" ? 1 : -1)) % boxes.length)?.focus();
  } else {
    /** @param {HTMLElement} box */
    const distance = (box) => Math.abs(box.offsetTop - here.offsetTop);
    const across = boxes.filter((box) => box.parentElement !== here.parentElement);
    across.sort((a, b) => distance(a) - distance(b))[0]?.focus();
  }
}
