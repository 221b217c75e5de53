// What shows while Python is on its way: a short lesson on a first visit, a slim bar after that, or why it failed.

import { html, nothing, render } from "lit-html";

const STEPS = [
  ["Roll", "Throw five dice, up to three times a turn."],
  ["Hold", "Tap the dice that you want to keep."],
  ["Score", "Fill one box. Thirteen turns make a game."],
];

/** @param {{firstVisit: boolean}} visit */
export function showLoading({ firstVisit }) {
  const place = /** @type {HTMLElement} */ (document.getElementById("loading"));
  document.getElementById("not-started")?.remove();
  let percent = -1;
  let over = false;

  /** @param {number} now */
  function showProgress(now) {
    if (now === percent || over) return;
    percent = now;
    render(firstVisit ? lesson(percent) : html`<div class="loading-slim">${bar(percent)}</div>`, place);
  }
  showProgress(0);

  return {
    /** @type {(loaded: number, total: number) => void} */
    progress: (loaded, total) => showProgress(Math.floor((100 * loaded) / total)),
    /** @type {(message: string, retry: () => void) => void} */
    fail(message, retry) {
      over = true;
      const again = () => {
        over = false;
        percent = -1;
        showProgress(0);
        retry();
      };
      render(failure(message, again), place);
      if (document.hasFocus()) place.querySelector("button")?.focus({ preventScroll: true });
    },
    done() {
      over = true;
      render(nothing, place);
    },
  };
}

/** @param {number} percent */
const bar = (percent) => html`<progress aria-label="Loading the game" max="100" value=${percent}></progress>`;

/** @param {number} percent */
const lesson = (percent) => html`
  <section class="loading-card" aria-label="How to play">
    <h2>Five Dice in three steps</h2>
    <ol>
      ${STEPS.map(
        ([name, words], index) => html`<li>
          <span class="loading-die" data-pips=${index + 1}></span>
          <span><b>${name}</b> ${words}</span>
        </li>`,
      )}
    </ol>
    <footer>
      ${bar(percent)}
      <span>${percent < 100 ? "Fetching the game" : "Setting the table"}</span>
      <span aria-hidden="true">${percent}%</span>
    </footer>
  </section>
`;

/** @type {(message: string, retry: () => void) => unknown} */
const failure = (message, retry) => html`
  <section class="loading-card loading-failed" role="alert">
    <h2>Dicecup could not start</h2>
    <p>${message}</p>
    <button type="button" @click=${retry}>Retry</button>
  </section>
`;
