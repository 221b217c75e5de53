// Stand-ins for the portals' SDKs, written from their documentation. A wrong name or order is an uncaught error.

window.calls = [];

function expectThat(condition, complaint) {
  if (condition) return;
  reportError(new Error(`SDK misused: ${complaint}, after ${calls}`)); // the game swallows what an SDK throws
  throw new Error(complaint);
}

const only = (methods) =>
  new Proxy(methods, {
    get: (_, name) => expectThat(name in methods || name === "then", `no ${String(name)}`) ?? methods[name],
  });
const isPlaying = () => calls.findLast((name) => name.startsWith("gameplay")) === "gameplayStart";

/** A method that notes its call, and may be called only when `isAllowed`. */
const step =
  (name, isAllowed, then) =>
  (...given) => {
    expectThat(isAllowed(), `${name} out of order`);
    calls.push(name);
    return then?.(...given);
  };
const next = (name, previous) => step(name, () => calls.at(-1) === previous);
const gameplay = (loaded) => ({
  gameplayStart: step("gameplayStart", () => calls.includes(loaded) && !isPlaying() && !window.endAd),
  gameplayStop: step("gameplayStop", isPlaying),
});
const init = (outcome) => async () => {
  await window.slowInit;
  calls.push("init");
  return outcome?.();
};
const ad = (onStart, onEnd) => {
  window.endAd = () => {
    window.endAd = null;
    onEnd();
  };
  onStart();
};

// The data module loads its copy once, and saves all of it at each write. It changes that copy before checking its size.
const MOST_BYTES = 1_048_576;
let items;
window.bytesSet = [];
const loadItems = () => {
  items = JSON.parse(localStorage.getItem("SDK_DATA") ?? "{}");
};
function saveItems() {
  const text = JSON.stringify(items);
  if (new Blob([text]).size > MOST_BYTES) throw { code: "dataLimitExcedeed" };
  localStorage.setItem("SDK_DATA", text);
}
window.CrazyGames = {
  SDK: only({
    init: init(loadItems),
    environment: window.environment ?? "crazygames",
    game: only({
      loadingStart: next("loadingStart", "init"),
      loadingStop: next("loadingStop", "loadingStart"),
      ...gameplay("loadingStop"),
      happytime: () => {},
      settings: { muteAudio: false },
      addSettingsChangeListener: (listener) => {
        window.changeSettings = listener;
      },
    }),
    data: only({
      getItem: (key) => expectThat(items, "data before init") ?? (items[key] || null),
      setItem(key, value) {
        items[key] = `${value}`;
        bytesSet.push(items[key].length);
        saveItems();
      },
      removeItem(key) {
        delete items[key];
        saveItems();
      },
    }),
    ad: only({
      requestAd: step(
        "ad",
        () => !isPlaying(),
        (kind, { adStarted, adFinished }) => expectThat(kind === "midgame", kind) ?? ad(adStarted, adFinished),
      ),
    }),
  }),
};

window.PokiSDK = only({
  init: init(() => window.adBlocker && Promise.reject(new Error("blocked"))),
  gameLoadingFinished: next("gameLoadingFinished", "init"),
  ...gameplay("gameLoadingFinished"),
  commercialBreak: step(
    "ad",
    () => !isPlaying(),
    (onStart) => new Promise((resolve) => ad(onStart, resolve)),
  ),
});
