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
  gameplayStop: step("gameplayStop", () => isPlaying() && !window.endAd),
});

/** CrazyGames drops an event that comes again within a second. */
function oncePerSecond(method) {
  let last = Number.NEGATIVE_INFINITY;
  return () => {
    if (performance.now() - last < 1000) return;
    last = performance.now();
    method();
  };
}
const throttled = (events) =>
  Object.fromEntries(Object.entries(events).map(([name, send]) => [name, oncePerSecond(send)]));
const portalPage = (params) => `https://portal.example/dicecup?${new URLSearchParams(params)}`;
const invitedWith = (name) => window.invitation?.[name] ?? null;

const init = (outcome) => async () => {
  await window.slowInit;
  calls.push("init");
  return outcome?.();
};
// An ad begins and ends when the test says so.
const ad = (onStart, onEnd) => {
  window.beginAd = onStart;
  window.endAd = () => {
    window.endAd = null;
    onEnd();
  };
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
      ...throttled(gameplay("loadingStop")),
      inviteLink: portalPage,
      getInviteParam: invitedWith,
      happytime: () => {},
      isInstantMultiplayer: window.instantMultiplayer ?? false,
      showInviteButton: (params) => {
        window.inviteButton = params;
      },
      hideInviteButton: () => {
        window.inviteButton = null;
      },
      updateRoom: (room) => {
        window.room = room;
      },
      leftRoom: () => {
        window.room = null;
      },
      addJoinRoomListener: (listener) => {
        window.joinFriend = listener;
      },
      settings: { muteAudio: false },
      addSettingsChangeListener: (listener) => {
        window.changeSettings = listener;
      },
    }),
    user: only({
      systemInfo: { locale: window.portalLanguage ?? "en-US" },
      isUserAccountAvailable: true,
      getUser: async () => (window.username ? { username: window.username } : null),
      addAuthListener: (listener) => {
        window.signIn = listener;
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

// Poki has no store of its own: it watches the browser's.
function watchLocalStorage() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    bytesSet.push(value.length);
    setItem.call(this, key, value);
  };
}
window.PokiSDK = only({
  init: init(() => watchLocalStorage() ?? (window.adBlocker && Promise.reject(new Error("blocked")))),
  gameLoadingFinished: next("gameLoadingFinished", "init"),
  ...gameplay("gameLoadingFinished"),
  shareableURL: async (params) => portalPage(params),
  getURLParam: (name) => invitedWith(name) ?? "",
  getLanguage: () => window.portalLanguage?.split("-")[0] ?? "en",
  movePill: (percent, pixels) => {
    window.badge = { x: 0, y: (innerHeight * percent) / 100 + pixels, width: 62, height: 46 };
  },
  commercialBreak: step(
    "ad",
    () => !isPlaying(),
    (onStart) => new Promise((resolve) => ad(onStart, resolve)),
  ),
});
