// The installed app: playing offline, the install offer, and updates.

import { portal } from "./config.js";
import { after } from "./time.js";

/** @typedef {{install: "prompt" | "ios" | null, update: boolean}} AppState */

const LAST_LOOK_MILLISECONDS = 32_000;
const UPDATE_CHECK_MILLISECONDS = 60 * 60 * 1000;

/** @type {(Event & {prompt(): Promise<unknown>}) | null} */
let offer = null;
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let overtaken = false; // another tab has taken the update
let report = () => {};

// The browser may make its offer before the engine is ready.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = /** @type {typeof offer} */ (event);
  report();
});
addEventListener("appinstalled", () => {
  offer = null;
  report();
});

const WORKER = new URL("sw.js", location.href).href;

/** Whether our own service worker answers this page's requests. The site around us may have one too. */
export function isServedOffline() {
  try {
    return navigator.serviceWorker.controller?.scriptURL === WORKER;
  } catch {
    return false;
  }
}

const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** @returns {AppState} */
function state() {
  // Only iOS has `navigator.standalone` together with a touch screen.
  const ios = "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;
  const canInstall = !portal && window.top === window && !isInstalled();
  return {
    install: canInstall && offer ? "prompt" : canInstall && ios ? "ios" : null,
    update: overtaken || Boolean(registration?.waiting && registration.active),
  };
}

/**
 * @param {(state: AppState) => void} onChange called whenever there is something else to offer
 * @param {Promise<unknown>} downloads The service worker waits for them, and then finds them in the browser's cache.
 */
export function watchApp(onChange, downloads) {
  let last = JSON.stringify({ install: null, update: false });
  report = () => {
    const now = state();
    if (JSON.stringify(now) === last) return;
    last = JSON.stringify(now);
    onChange(now);
  };
  report();
  if (portal) return;
  // Plain http, private windows and sandboxed frames refuse these. The game plays on without them.
  keepStorage().catch(() => {});
  downloads.then(keepOffline).catch(() => {});
}

async function keepStorage() {
  const wouldAsk = navigator.userAgent.includes("Firefox") && !isInstalled();
  if (!wouldAsk) await navigator.storage.persist();
}

async function keepOffline() {
  const workers = navigator.serviceWorker;
  let controlled = false;
  const noteControl = () => {
    if (!isServedOffline()) return;
    overtaken = controlled;
    controlled = true;
    report();
  };
  noteControl();
  workers.addEventListener("controllerchange", noteControl);

  let ready = false;
  const noteState = () => {
    if (!ready && registration?.active?.state === "activated") {
      ready = true;
      performance.mark("dicecup:offline-ready");
    }
    report();
  };
  const watchWorkers = () => {
    for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
      worker?.addEventListener("statechange", noteState);
    }
    noteState();
  };

  let checkedAt = Date.now();
  // Registering again also starts afresh after a first install that was cut off.
  const register = async () => {
    checkedAt = Date.now();
    registration = await workers.register(WORKER);
    registration.addEventListener("updatefound", watchWorkers);
    watchWorkers();
    if (registration.active && !registration.installing) await registration.update();
  };
  const check = () => register().catch(() => {});
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && (!ready || Date.now() - checkedAt > UPDATE_CHECK_MILLISECONDS)) check();
  });
  await check();
  // Nothing announces a first install that has failed, and a change of state can come before anyone is listening.
  for (let pause = 1000; !ready && pause <= LAST_LOOK_MILLISECONDS; pause *= 2) {
    await after(pause);
    if (registration?.installing || registration?.waiting || registration?.active) watchWorkers();
    else await check();
  }
}

/** Shows the browser's own install dialog. Each offer can be used once. */
export function promptInstall() {
  offer?.prompt().catch(() => {});
  offer = null;
  report();
}

/** Reloads this tab into the new build. Other tabs play on in theirs. */
export function applyUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take-over");
}
