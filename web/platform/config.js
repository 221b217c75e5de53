// What the build wrote into the page. It is data there, so that one bundle serves every host.

import { callTheSite } from "../words.js";

/**
 * @typedef {{url: string, size: number}} DataFile
 * @typedef {object} Files
 * @property {Record<"worker" | "pyodide" | "painter", DataFile>} scripts
 * @property {Record<"wasm" | "script" | "stdlib" | "library" | "engine", DataFile>} packed What play starts on.
 * @property {DataFile[]} rest What the packed `wasm` lacks, packed and cut into pieces.
 * @property {string} wholeHash Of the two together.
 * @property {Record<string, DataFile>} coaches By the name of the card.
 * @property {DataFile} styles Those of styles/later.css.
 * @property {string} abi
 */

/**
 * @typedef {object} Language
 * @property {string | null} name In itself. The pseudo-language has none.
 * @property {string} direction
 * @property {{page: DataFile, catalogue: DataFile}} [files] English has none.
 */

/**
 * @typedef {object} Config
 * @property {string} build
 * @property {string | null} leaderboard
 * @property {string | null} address
 * @property {{name: string, sdk: string | null, ads: boolean} | null} portal
 * @property {{name: string | null, games: string[]}} [site] What its owner has set, as Python's `Site` holds it.
 * @property {Files} files
 * @property {Record<string, Language>} languages
 */

/** @type {Config} */
const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** The leaderboard's address with no closing slash, or null. */
export const leaderboard = config.leaderboard && new URL(config.leaderboard, location.href).href.replace(/\/$/, "");

/** Where shared links lead: the address that the site's owner set, or else this page's, without any tracker. */
export async function linkAddress() {
  const own = location.href.split(/[?#]/)[0];
  const onLocalhost = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
  if (config.address || config.leaderboard !== "." || !onLocalhost) return config.address ?? own;
  // No phone can open localhost. The server is asked each time, since this page is cached and a laptop moves about.
  try {
    return (await (await fetch("address.json", { signal: AbortSignal.timeout(2000) })).json()).address ?? own;
  } catch {
    return own;
  }
}

/** The portal that this copy was built for, or null. */
export const portal = config.portal?.name ?? null;
export const portalSdk = config.portal?.sdk ?? null;
export const portalAds = config.portal?.ads ?? false;

export const { build, files, languages, site } = config;
if (site?.name) callTheSite(site.name);
