// A game's page. The app runs in a frame of the same origin, so the shortcuts under it press the app's own buttons.

const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
/** @type {(name: string) => HTMLButtonElement} */
const shortcut = (name) => /** @type {HTMLButtonElement} */ (document.querySelector(`[data-presses=${name}]`));
const [pause, sound, again] = ["pause", "sound", "again"].map(shortcut);
const pauseLabel = /** @type {HTMLElement} */ (pause.querySelector("span"));
const pauseWords = { playing: pauseLabel.textContent, paused: pause.dataset.resume ?? "" };

/** @type {(name: string) => HTMLButtonElement | null} */
const inApp = (name) => frame.contentDocument?.querySelector(`[data-control=${name}]:enabled`) ?? null;

/** @type {Map<HTMLButtonElement, () => HTMLButtonElement | null>} */
const targets = new Map([
  [pause, () => inApp("resume") ?? inApp("pause")],
  [sound, () => inApp("sound")],
  [again, () => inApp("again")],
]);

/** The page follows the app: what can be pressed, and the player's theme and table. */
function follow() {
  for (const [button, target] of targets) button.disabled = !target();
  const paused = Boolean(inApp("resume"));
  pause.toggleAttribute("data-paused", paused);
  pauseLabel.textContent = paused ? pauseWords.paused : pauseWords.playing;
  sound.setAttribute("aria-pressed", inApp("sound")?.getAttribute("aria-pressed") ?? "true");
  for (const look of ["theme", "styles"]) {
    const chosen = frame.contentDocument?.documentElement?.dataset[look];
    if (chosen && document.documentElement.dataset[look] !== chosen) document.documentElement.dataset[look] = chosen;
  }
}

function watchApp() {
  if (!frame.contentDocument) return;
  const attributeFilter = ["disabled", "aria-pressed", "data-theme", "data-styles"];
  new MutationObserver(follow).observe(frame.contentDocument, { subtree: true, childList: true, attributeFilter });
  follow();
}

for (const [button, target] of targets) {
  button.addEventListener("click", ({ detail }) => {
    target()?.click();
    if (button !== sound) frame.scrollIntoView({ block: "nearest" });
    if (detail > 0) frame.focus(); // after a click or a tap, Space should roll
  });
}

addEventListener("message", ({ source, data }) => {
  // The keys work from the start, unless the visitor has gone on to read.
  const isUntouched = scrollY === 0 && document.activeElement === document.body;
  if (source === frame.contentWindow && data?.type === "dicecup:ready" && isUntouched) frame.focus();
});

frame.addEventListener("load", watchApp);
watchApp();
