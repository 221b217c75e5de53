// Runs in the page before its own scripts, for play.py.

// Throttling does not slow a worker, and its memory is out of sight, so Python is made to run on the main thread.
delete window.Worker;

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (response, imports) => {
  const made = await instantiate(response, imports);
  window.pythonMemory = made.instance.exports.memory ?? imports.env.memory;
  return made;
};

/** Resolves when the engine's answer is drawn, which changes what some control says of itself. */
const answered = () =>
  new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      resolve();
    });
    watcher.observe(document.getElementById("app"), { subtree: true, attributeFilter: ["aria-label", "aria-pressed"] });
  });

/** From the next tap's lifted finger to the end of the first frame that shows the answer. */
window.timeNextTap = () => {
  window.tapTime = new Promise((resolve) => {
    const time = async ({ timeStamp }) => {
      await answered();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    };
    addEventListener("pointerup", time, { capture: true, once: true });
  });
};

const wait = setTimeout;

window.playGames = async (games) => {
  // Thousands of frames and 200 pauses at the result would take many minutes.
  const { style } = document.getElementById("app");
  style.contentVisibility = "hidden";
  window.setTimeout = (then, milliseconds) => wait(then, milliseconds / 20);
  const after = (milliseconds) => new Promise((later) => wait(later, milliseconds));
  const find = (name) => document.querySelector(`.${name}:enabled`);
  for (let played = 0; played < games; ) {
    const control = find("again") ?? find("box") ?? find("roll");
    const drawn = control ? Promise.race([answered(), after(1000)]) : after(5);
    control?.click();
    await drawn;
    if (control?.matches(".again") && !document.querySelector(".result")) played += 1;
  }
  style.contentVisibility = "";
};
