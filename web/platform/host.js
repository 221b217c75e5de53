// One face for whatever surrounds the game: nothing, a parent page, or a portal.

import { adBreak } from "./ad-break.js";
import { portal, portalAds, portalSdk } from "./config.js";
import { joinParent, tellParent } from "./embed.js";
import { crazyGames } from "./portals/crazygames.js";
import { poki } from "./portals/poki.js";
import { openPokiDatabase } from "./storage/poki-database.js";
import { PortalCopy } from "./storage/portal-copy.js";
import { after } from "./time.js";

/**
 * @typedef {object} HostRequests
 * @property {() => void} onPause
 * @property {() => void} onResume
 * @property {(muted: boolean) => void} onMute
 * @property {(link: string) => void} onLink
 * @property {(tag: string) => void} onLanguage
 * @property {(name: string | null, invite: boolean) => void} onPlayer
 *
 * @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} HostStorage
 * @typedef {ReturnType<typeof connectHost>} Host
 * @typedef {import("../bridge").PortalRoom} PortalRoom
 * @typedef {Pick<HostRequests, "onMute" | "onLink" | "onPlayer">} PortalRequests
 *
 * @typedef {object} Portal An SDK that has started.
 * @property {() => void} loaded
 * @property {(active: boolean) => void} playing
 * @property {(onStart: () => void) => Promise<unknown>} showAd
 * @property {(link: string) => string | Promise<string>} addressFor The portal's own page, opening that link.
 * @property {string | null} link What the address that led here was made for.
 * @property {string} [language] What the portal's own pages are in.
 * @property {() => void} [celebrate]
 * @property {HostStorage} [storage]
 * @property {(room: PortalRoom | null) => void} [inRoom]
 * @property {boolean} [waitsForInput] Play begins at the first input, not when the table is ready.
 */

/** @type {Record<string, (requests: PortalRequests) => Promise<Portal | null>>} */
const PORTALS = { crazygames: crazyGames, poki };

const REPEAT_MILLISECONDS = 1100; // CrazyGames drops a gameplay event that comes again within a second

/** @param {HostRequests} requests */
export function connectHost({ onPause, onResume, onMute, onLink, onLanguage, onPlayer }) {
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
  const game = { loaded: false, playing: false, touched: false, inBreak: false, room: "null" };
  const told = { loaded: false, playing: false, room: "null" }; // a room is compared as JSON
  /** @type {Map<boolean, Promise<unknown>>} For a start and for a stop: the wait until it may be sent again. */
  const tooSoon = new Map();

  // The SDK may arrive at any time, or never. It hears where things stand then, in order, and each change after.
  function tellPortal() {
    if (!sdk || !game.loaded) return;
    if (!told.loaded) quietly(sdk.loaded);
    told.loaded = true;
    if (game.room !== told.room) quietly(() => sdk?.inRoom?.(JSON.parse(game.room)));
    told.room = game.room;
    const playing = game.playing && (game.touched || !sdk.waitsForInput);
    if (playing === told.playing || game.inBreak || tooSoon.has(playing)) return;
    quietly(() => sdk?.playing(playing));
    told.playing = playing;
    const waited = after(REPEAT_MILLISECONDS).then(() => {
      tooSoon.delete(playing);
      tellPortal();
    });
    tooSoon.set(playing, waited);
  }
  /** @param {Partial<typeof game>} change */
  function note(change) {
    Object.assign(game, change);
    tellPortal();
  }

  const connecting = startPortal({ onMute: muteFor("portal"), onLink, onPlayer }).then((started) => {
    sdk = started;
    tellPortal();
    if (sdk?.language) onLanguage(sdk.language);
    if (sdk?.link) onLink(sdk.link);
  });
  for (const input of ["pointerdown", "keydown"]) {
    addEventListener(input, () => note({ touched: true }), { capture: true, once: true });
  }

  /** @type {Promise<void> | null} */
  let breakUnderWay = null;

  /** @param {Portal} from */
  async function takeBreak(from) {
    if (told.playing) await tooSoon.get(false); // the portal must have heard that play has stopped
    await adBreak(from.showAd, {
      pause: onPause,
      noteBreak(inBreak) {
        muteFor("ad")(inBreak);
        note({ inBreak });
      },
    });
  }

  return {
    loaded() {
      if (!game.loaded) tellParent("ready");
      note({ loaded: true });
    },
    /** @param {boolean} active */
    playing: (active) => note({ playing: active }),
    /** @param {PortalRoom | null} room */
    inRoom: (room) => note({ room: JSON.stringify(room) }),
    /** @param {string} game */
    started: (game) => tellParent("started", { game }),
    /** @param {import("../bridge").FinishedEffect} finished */
    finished: ({ game, score, game_id, mode, ranked }) =>
      tellParent("finished", { game, score, id: game_id, mode, ranked }),
    celebrate: () => quietly(() => sdk?.celebrate?.()),
    /** Resolves when the next game may begin. */
    async betweenGames() {
      if (!sdk || !portalAds) return;
      breakUnderWay ??= takeBreak(sdk);
      await breakUnderWay;
      breakUnderWay = null;
    },
    /** @param {string} link */
    addressFor: (link) => connecting.then(() => sdk?.addressFor(link) ?? null),
    storage: async () => ({
      database: portal === "poki" ? openPokiDatabase() : undefined,
      copy: connecting.then(() => (sdk?.storage ? new PortalCopy(sdk.storage) : null)),
    }),
  };
}

/**
 * Null where there is no SDK, or it is blocked or broken.
 * @param {PortalRequests} requests
 */
async function startPortal(requests) {
  const src = portalSdk;
  if (!portal || !src) return null;
  try {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    return await PORTALS[portal](requests);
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
