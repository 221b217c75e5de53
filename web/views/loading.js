// What shows while Python is on its way: a short lesson on a first visit, a slim bar after that, or why it failed.

import { html, nothing, render } from "lit-html";
import { say } from "../words.js";

const steps = () => [
  [say("Roll"), say("Up to three throws a turn.")],
  [say("Hold"), say("Tap the dice to keep.")],
  [say("Score"), say("Pick a box. Fill all thirteen.")],
];

/** @param {{firstVisit: boolean}} visit */
export function showLoading({ firstVisit }) {
  const place = /** @type {HTMLElement} */ (document.getElementById("loading"));
  document.getElementById("not-started")?.remove();
  let percent = -1;
  let over = false;
  const card = firstVisit ? document.querySelector("#app .card") : null;
  const follower = new ResizeObserver(() => card && lieOver(card, place));
  if (card) {
    lieOver(card, place);
    for (const resized of [card, document.documentElement]) follower.observe(resized);
  }

  /** @param {number} now */
  function showProgress(now) {
    if (now === percent || over) return;
    percent = now;
    render(card ? lesson(percent) : html`<div class="loading-slim">${bar(percent)}</div>`, place);
  }
  showProgress(0);

  return {
    /** @type {(loaded: number, total: number) => void} */
    progress: (loaded, total) => showProgress(Math.floor((100 * loaded) / total)),
    /** @type {(message: string, retry: () => void) => void} */
    fail(message, retry) {
      over = true;
      const again = () => {
        removeEventListener("online", again);
        over = false;
        percent = -1;
        showProgress(0);
        retry();
      };
      addEventListener("online", again);
      render(failure(message, again), place);
      place.querySelector("dialog")?.showModal(); // so that it is above any open panel
    },
    done() {
      over = true;
      follower.disconnect();
      render(nothing, place);
    },
  };
}

/**
 * The lesson takes the score card's place and size, which leaves the dice and Roll free on any screen.
 * @type {(card: Element, place: HTMLElement) => void}
 */
function lieOver(card, place) {
  const { left, top, width, height } = card.getBoundingClientRect();
  const size = Number.parseFloat(getComputedStyle(card).fontSize);
  for (const [name, pixels] of Object.entries({ left, top, width, height, size })) {
    place.style.setProperty(`--${name}`, `${pixels}px`);
  }
}

/** @param {number} percent */
const bar = (percent) => html`<progress aria-label=${say("Loading the game")} max="100" value=${percent}></progress>`;

/** @param {number} percent */
const lesson = (percent) => html`
  <section class="paper lesson" aria-label=${say("How to play")}>
    <h2>${say("Five Dice in three steps")}</h2>
    <ol>
      ${steps().map(
        ([name, words], index) => html`<li>
          <span class="step" data-pips=${index + 1}></span>
          <span><b>${name}</b> ${words}</span>
        </li>`,
      )}
    </ol>
    <footer>
      ${bar(percent)}
      <span aria-hidden="true">${(percent / 100).toLocaleString(document.documentElement.lang, { style: "percent", numberingSystem: "latn" })}</span>
      <span>${percent < 100 ? say("Fetching the game") : say("Setting the table")}</span>
    </footer>
  </section>
`;

/** @type {(message: string, retry: () => void) => unknown} */
const failure = (message, retry) => html`
  <dialog class="loading-failed" aria-label=${say("The game could not start")} @cancel=${retry}>
    <section class="paper" role="alert">
      <h2>${say("The dice are stuck")}</h2>
      <p>${message}</p>
      <button type="button" class="button" data-tone="primary" @click=${retry}>${say("Retry")}</button>
    </section>
  </dialog>
`;
