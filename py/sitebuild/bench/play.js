// Runs in the page before its own scripts, for play.py.

// Throttling does not slow a worker, and its memory is out of sight, so Python is made to run on the main thread.
window.Worker = new Proxy(Worker, {
  construct(Real, [url, options]) {
    if (options.name !== "painter") throw new Error("Python runs on the main thread.");
    return new Real(url, options);
  },
});

const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  if (made.exports?.Py_Version) window.pythonMemory = made.exports.memory;
  return made;
};

const control = (name) => document.querySelector(`[data-control="${name}"]`);

/** For each kind of tap, something on screen that it changes. */
const LOOKS = {
  button: (name) => control(name).textContent,
  die: (name) => getComputedStyle(control(name).querySelector(".cube")).boxShadow,
  box: (name) => control(name).dataset.state,
  roll: () => getComputedStyle(document.querySelector(".cup")).opacity,
};

const nextFrame = () => new Promise(requestAnimationFrame);
/** A message that is posted as a frame begins arrives when that frame has been painted. */
const endOfFrame = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });

/** For each kind of tap, whether Python's answer is on screen. */
const ANSWERED = {
  button: () => true,
  die: (name) => control(name).ariaPressed === "true",
  box: (name) => control(name).disabled,
  roll: () => document.querySelector("[data-passing]"),
};

/**
 * From the next lifted finger to the end of the first frame in which the die rises, the box fills or the cup moves.
 * The time is given only after Python's answer, from which the pause before the next tap is counted.
 */
window.timeNextTap = (name) => {
  const [kind] = name.split("-");
  const look = () => LOOKS[kind](name);
  const before = look();
  window.tapTime = new Promise((resolve) => {
    async function time({ timeStamp }) {
      do await nextFrame();
      while (look() === before);
      await endOfFrame();
      const taken = performance.now() - timeStamp;
      while (!ANSWERED[kind](name)) await nextFrame();
      resolve(taken);
    }
    addEventListener("pointerup", time, { capture: true, once: true });
  });
};

/** The times at which frames begin, from the next lifted finger until the dice have landed. */
window.watchNextThrow = () => {
  window.frameTimes = new Promise((resolve) => {
    async function watch() {
      const times = [await nextFrame()];
      while (control("die-1").disabled || document.querySelector("[data-passing]")) times.push(await nextFrame());
      resolve(times);
    }
    addEventListener("pointerup", watch, { capture: true, once: true });
  });
};

const wait = setTimeout;

window.playGames = async (games) => {
  // Thousands of frames and 200 pauses at the result would take many minutes.
  const app = document.getElementById("app");
  app.style.contentVisibility = "hidden";
  window.setTimeout = (then, milliseconds) => wait(then, milliseconds / 20);
  const after = (milliseconds) => new Promise((later) => wait(later, milliseconds));
  const find = (name) => document.querySelector(`.${name}:enabled`);
  let onDrawn = () => {};
  new MutationObserver(() => onDrawn()).observe(app, { subtree: true, attributeFilter: ["data-passing", "disabled"] });
  for (let played = 0; played < games; ) {
    const next = find("again") ?? find("box") ?? find("roll");
    const drawn = new Promise((resolve) => (onDrawn = resolve));
    if (app.hasAttribute("data-passing"))
      dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })); // lands the dice
    else next?.click();
    await Promise.race([drawn, after(next ? 1000 : 5)]);
    if (next?.matches(".again") && !document.querySelector(".result")) played += 1;
  }
  app.style.contentVisibility = "";
};
