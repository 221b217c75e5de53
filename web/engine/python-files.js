// Gathers what Python starts from: the copies that are kept unpacked, and a packed download for each that is not.

import { keepOnly, unpackedCacheName } from "../platform/caches.js";
import { files, portal } from "../platform/config.js";
import { isServedOffline } from "../platform/install.js";
import { download } from "./download.js";

/** @import { OnProgress } from "./download.js" */
/**
 * @typedef {keyof typeof files.packed} Name
 * @typedef {object} PythonFiles
 * @property {Partial<Record<Name, ArrayBuffer>>} packed A packed `wasm` is only the first part. The kept one is whole.
 * @property {ArrayBuffer[]} [rest]
 * @property {Record<Name, string>} addresses Of the unpacked copies.
 * @property {string} cacheName
 * @property {boolean} isServed Whether a service worker answers those addresses.
 * @property {string} wholeHash
 * @property {string} plainScript
 * @property {string} abi
 */

/** @param {string} url */
const absolute = (url) => new URL(url, location.href).href;

const NAMES = /** @type {Name[]} */ (Object.keys(files.packed));
const cacheName = unpackedCacheName(portal);
const addresses = /** @type {PythonFiles["addresses"]} */ (
  Object.fromEntries(NAMES.map((name) => [name, absolute(`${files.packed[name].url}.unpacked`)]))
);

/** @type {PythonFiles["packed"]} */
const downloaded = {};
let trustsKeptFiles = true;
/** @type {ArrayBuffer[]} */
const rest = [];
/** @type {Promise<void> | undefined} */
let fetching;
/** @type {OnProgress | undefined} */
let onRestProgress;

const hasRest = () => rest.length === files.rest.length;

/** @returns {PythonFiles} */
export const filesAtHand = () => ({
  packed: downloaded,
  rest: hasRest() ? rest : undefined,
  addresses,
  cacheName,
  isServed: isServedOffline(),
  wholeHash: files.wholeHash,
  plainScript: absolute(files.scripts.pyodide.url),
  abi: files.abi,
});

/** @param {Name} name */
async function isKept(name) {
  try {
    return trustsKeptFiles && Boolean(await caches.match(addresses[name], { cacheName }));
  } catch {
    return false; // plain http and sandboxed frames have no caches
  }
}

/** @type {Cache | undefined} WebKit may empty it when the worker that filled it stops, unless the page holds it open. */
let cache;

export async function dropOlderFiles() {
  cache ??= await caches.open(cacheName);
  await keepOnly(cache, Object.values(addresses));
}

/** Python would not start, and a kept file may be the cause. They are all downloaded and kept anew. */
export function distrustKeptFiles() {
  trustsKeptFiles = false;
}

/** @param {OnProgress} onProgress */
export async function gatherFiles(onProgress) {
  const isAtHand = await Promise.all(NAMES.map((name) => name in downloaded || isKept(name)));
  const wanted = NAMES.filter((_, index) => !isAtHand[index]);
  const arrived = await download(
    wanted.map((name) => files.packed[name]),
    onProgress,
  );
  for (const [index, name] of wanted.entries()) downloaded[name] = arrived[index];
  return filesAtHand();
}

/**
 * Starts fetching the rest, or joins in if that has begun. After a failure it goes on from where it stopped.
 * @param {OnProgress} [onProgress]
 */
export function fetchRest(onProgress) {
  onRestProgress = onProgress ?? onRestProgress;
  fetching ??= fetchPieces().finally(() => {
    fetching = undefined;
  });
  return fetching;
}

/** One small piece at a time, so that a reply from the server never queues behind much. */
async function fetchPieces() {
  while (!hasRest()) {
    /** @type {OnProgress} */
    const report = (loaded, size) => onRestProgress?.(rest.length + loaded / size, files.rest.length);
    rest.push(...(await download([files.rest[rest.length]], report, "low")));
  }
}
