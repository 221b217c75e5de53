// Wires the page together: storage, the engine, drawing, and input.

import { connectAddress, syncAddress } from "./platform/address.js";
import { address, leaderboard, portal } from "./platform/config.js";
import { effectsFor } from "./platform/effects.js";
import { fitFrame } from "./platform/frame.js";
import { connectHost } from "./platform/host.js";
import { watchApp } from "./platform/install.js";
import { listenForKeys } from "./platform/keys.js";
import { loadLanguage } from "./platform/language.js";
import { setMuted } from "./platform/sound.js";
import { openStorage } from "./platform/storage.js";
import { stayAwake } from "./platform/wake.js";
import { Relay } from "./relay.js";
import { draw } from "./views/app.js";
import { onPress } from "./views/controls.js";
import { perform } from "./views/cues.js";
import { showLoading } from "./views/loading.js";
import { drawPreview } from "./views/preview.js";

const language = await loadLanguage();
fitFrame();
const host = connectHost({
  onPause: () => relay.send({ type: "pause", paused: true }),
  onResume: () => relay.send({ type: "pause", paused: false }),
  onLink: (link) => relay.send({ type: "link", link }),
  onMute: (muted) => setMuted("host", muted),
});
const storage = host.storage().then(openStorage);
const preview = drawPreview(storage, language);

const relay = new Relay({
  storage,
  carryOut: effectsFor(host, storage),
  situation: () => ({
    address,
    portal: portal !== null,
    leaderboard,
    language: language.code,
    catalogue: language.catalogue,
    hidden: document.hidden,
    utcOffset: -60_000 * new Date().getTimezoneOffset(),
  }),
  loading: async (again) => showLoading({ firstVisit: (await preview).firstVisit && !again }),
  show(view, cues) {
    setMuted("player", !view.frame.sound.pressed);
    draw(view);
    cues.forEach(perform);
    syncAddress(view);
    stayAwake(Boolean(view.table.awake));
    host.loaded();
    host.playing(view.frame.playing);
  },
});

/** @type {(name: string, value?: string) => Promise<void>} */
async function press(name, value) {
  if (!relay.view) return (await preview).pressEarly(name);
  if (name === "again" && relay.view.table.result?.again.enabled) await host.betweenGames();
  relay.press(name, value);
}

onPress(press);
listenForKeys({ keys: () => relay.view?.frame.keys, settled: () => relay.settled(), press });
connectAddress((event) => relay.send(event));
addEventListener("online", () => relay.send({ type: "online" }));
addEventListener("focus", () => relay.catchUp());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) relay.catchUp();
  relay.send({ type: "visible", visible: !document.hidden });
});

relay.start(location.hash.slice(1)).then(async () => {
  performance.mark("dicecup:ready");
  const early = (await preview).earlyPress();
  if (early) relay.press(early);
  watchApp((state) => relay.send({ type: "app", ...state }));
});
