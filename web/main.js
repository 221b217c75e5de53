// Wires the page together: storage, the engine, drawing, and input.

import { keepPython } from "./engine/client.js";
import { connectAddress, syncAddress } from "./platform/address.js";
import { leaderboard, linkAddress, portal, site } from "./platform/config.js";
import { effectsFor } from "./platform/effects.js";
import { connectHost } from "./platform/host.js";
import { fitFrame } from "./platform/iframe.js";
import { watchApp } from "./platform/install.js";
import { listenForKeys } from "./platform/keyboard.js";
import { followPortal, languageForPython, loadLanguage, whenLanguageChanges } from "./platform/language.js";
import { setMuted } from "./platform/sound.js";
import { whereSavesLive } from "./platform/storage/apple.js";
import { openStorage } from "./platform/storage.js";
import { timeZone } from "./platform/time-zone.js";
import { stayAwake } from "./platform/wake-lock.js";
import { Relay } from "./relay.js";
import { untilDiceLand } from "./throw/suspense.js";
import { fetchThrow, hurry, startPainter } from "./throw/throwing.js";
import { setVibration } from "./throw/vibration.js";
import { draw } from "./views/app.js";
import { showAtOnce } from "./views/at-once.js";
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
  onLanguage: followPortal,
  onPlayer: (name, invite) => relay.send({ type: "portal", name, invite }),
  onMute: (muted) => setMuted("host", muted),
});
const storage = host.storage().then(openStorage);
const preview = drawPreview(storage, language);
/** @type {Awaited<typeof preview>["early"] | undefined} */
let early;
preview.then((drawn) => {
  early = drawn.early;
  fetchThrow();
});

const relay = new Relay({
  storage,
  carryOut: effectsFor(host, storage),
  situation: async () => ({
    address: await linkAddress(),
    portal: portal !== null,
    leaderboard,
    ...(await languageForPython()),
    hidden: document.hidden,
    ...whereSavesLive(),
    zone: timeZone(),
    site,
  }),
  loading: async (again) => showLoading({ firstVisit: (await preview).firstVisit && !again }),
  untilDiceLand,
  show(view, cues) {
    setMuted("player", !view.frame.sound.pressed);
    setVibration(view.frame.vibration);
    draw(view);
    cues.forEach(perform);
    syncAddress(view);
    stayAwake(Boolean(view.table.awake));
    host.loaded();
    host.playing(view.frame.playing);
    host.inRoom(view.table.portal_room ?? null);
  },
});

/** @type {(name: string, value?: string) => Promise<void>} */
async function press(name, value) {
  if (!relay.view) return early?.press(name);
  hurry();
  if (name === "again" && relay.view.table.result?.again.enabled) await host.betweenGames();
  const confirm = showAtOnce(name, relay.view);
  await relay.press(name, value);
  confirm(relay.view);
}

/** A key waits for the answers to those before it, so it cuts their throws short. */
async function settled() {
  hurry();
  if (relay.view) await relay.settled();
}

onPress(press);
listenForKeys({ keys: () => relay.view?.frame.keys ?? early?.keys, settled, press });
connectAddress((event) => relay.send(event));
whenLanguageChanges(async () => relay.send({ type: "language", ...(await languageForPython()) }));
addEventListener("online", () => relay.send({ type: "online" }));
addEventListener("focus", () => relay.catchUp());
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) relay.catchUp();
  relay.send({ type: "visible", visible: !document.hidden, zone: timeZone() });
});

relay.start(location.hash.slice(1)).then(() => {
  performance.mark("dicecup:ready");
  for (const name of (relay.view && early?.pressesFor(relay.view)) ?? []) press(name);
  startPainter();
  watchApp((state) => relay.send({ type: "app", ...state }), keepPython());
});
