// One face for whatever surrounds the game: nothing, a parent page, or a portal.

import { portal, portalAds, portalSdk } from "./config.js";
import { joinParent, tellParent } from "./embed.js";
import { crazyGames } from "./portals/crazygames.js";
import { poki } from "./portals/poki.js";
import { after } from "./time.js";

/**
 * @typedef {{onPause(): void, onResume(): void, onMute(muted: boolean): void}} HostRequests
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} HostStorage
 * @typedef {ReturnType<typeof connectHost>} Host
 *
 * @typedef {object} Portal An SDK that has started.
 * @property {() => void} loaded
 * @property {(active: boolean) => void} playing
 * @property {(onStart: () => void) => Promise<unknown>} showAd
 * @property {() => void} [celebrate]
 * @property {HostStorage} [storage]
 * @property {boolean} [waitsForInput] Play begins at the first input, not when the table is ready.
 */

/** @type {Record<string, (onMute: (muted: boolean) => void) => Promise<Portal | null>>} */
const PORTALS = { crazygames: crazyGames, poki };

const AD_START_WAIT = 3000;
const LONGEST_AD = 90000;

/** @param {HostRequests} requests */
export function connectHost({ onPause, onResume, onMute }) {
  /** @type {Set<"parent" | "portal" | "ad">} */
  const muters = new Set();
  /** @type {(who: "parent" | "portal" | "ad") => (muted: boolean) => void} */
  const muteFor = (who) => (muted) => {
    const before = muters.size > 0;
    if (muted) muters.add(who);
    else muters.delete(who);
    if (muters.size > 0 !== before) onMute(!before);
  };
  joinParent({ onPause, onResume, onMute: muteFor("parent") });

  /** @type {Portal | null} */
  let sdk = null;
  const game = { loaded: false, playing: false, touched: false, inBreak: false };
  const told = { loaded: false, playing: false };

  // The SDK may arrive at any time, or never. It hears where things stand then, in order, and each change after.
  function tellPortal() {
    if (!sdk || !game.loaded) return;
    if (!told.loaded) quietly(sdk.loaded);
    told.loaded = true;
    const playing = game.playing && !game.inBreak && (game.touched || !sdk.waitsForInput);
    if (playing !== told.playing) quietly(() => sdk?.playing(playing));
    told.playing = playing;
  }
  /** @param {Partial<typeof game>} change */
  function note(change) {
    Object.assign(game, change);
    tellPortal();
  }

  const connecting = startPortal(muteFor("portal")).then((started) => {
    sdk = started;
    tellPortal();
  });
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => note({ touched: true }), { capture: true, once: true });
  }

  /** @param {Portal} from */
  async function adBreak(from) {
    let started = false;
    let waiting = true;
    const ad = from
      .showAd(() => {
        started = true;
        muteFor("ad")(true);
        if (!waiting) onPause(); // it came after all, over the next game
      })
      .catch(() => {});
    const over = Promise.race([ad, after(LONGEST_AD)]).then(() => muteFor("ad")(false));
    await Promise.race([over, after(AD_START_WAIT)]);
    if (started) await over;
    waiting = false;
  }

  return {
    loaded() {
      if (!game.loaded) tellParent("ready");
      note({ loaded: true });
    },
    /** @param {boolean} active */
    playing: (active) => note({ playing: active }),
    /** @param {string} game */
    started: (game) => tellParent("started", { game }),
    /** @type {(game: string, score: number) => void} */
    finished: (game, score) => tellParent("finished", { game, score }),
    celebrate: () => quietly(() => sdk?.celebrate?.()),
    async betweenGames() {
      if (!sdk || !portalAds || game.inBreak) return;
      note({ inBreak: true });
      await adBreak(sdk);
      note({ inBreak: false });
    },
    /** The portal's store comes when its SDK has started. Nothing waits for it. */
    storage: async () => ({ portalStore: connecting.then(() => sdk?.storage ?? null) }),
  };
}

/**
 * Null where there is no SDK, or it is blocked or broken.
 * @param {(muted: boolean) => void} onMute
 */
async function startPortal(onMute) {
  const src = portalSdk;
  if (!portal || !src) return null;
  try {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    return await PORTALS[portal](onMute);
  } catch {
    return null;
  }
}

/** @param {() => void} call */
function quietly(call) {
  try {
    call();
  } catch (error) {
    console.warn("The portal's SDK failed:", error);
  }
}
