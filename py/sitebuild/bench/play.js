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
  window.setTimeout = (then, milliseconds) => wait(then, milliseconds / 20); // the result's pause, 200 times over
  const press = async (selector) => {
    while (!document.querySelector(selector)) await new Promise((later) => setTimeout(later, 5));
    const drawn = answered();
    document.querySelector(selector).click();
    await drawn;
  };
  for (let game = 0; game < games; game++) {
    for (let turn = 0; turn < 13; turn++) {
      await press(".roll:enabled");
      await press(".box:enabled");
    }
    await press(".again:enabled");
  }
};
