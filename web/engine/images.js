// Gathers what Python starts from: the copies that the service worker keeps unpacked, or else the packed downloads.

import { files } from "../platform/config.js";
import { download } from "./download.js";

/** @import { OnProgress } from "./download.js" */
/**
 * @typedef {keyof typeof files.packed} Name
 * @typedef {ArrayBuffer | string} Source A packed file, or the address of its unpacked copy.
 * @typedef {object} Image
 * @property {Record<Name, Source>} sources A packed `wasm` is only the first part. The unpacked one is whole.
 * @property {ArrayBuffer[]} [rest]
 * @property {string} wholeHash
 * @property {string} plainScript
 * @property {string} abi
 */

const NAMES = /** @type {Name[]} */ (Object.keys(files.packed));
const PACKED = Object.values(files.packed);

/** @type {ArrayBuffer[] | undefined} */
let downloaded;
/** @type {ArrayBuffer[]} */
const rest = [];
/** @type {Promise<void> | undefined} */
let fetching;
/** @type {OnProgress | undefined} */
let onRestProgress;

/** @param {string} url */
const absolute = (url) => new URL(url, location.href).href;

/** @type {(sources: Source[]) => Image} */
const imageOf = (sources) => ({
  sources: /** @type {Image["sources"]} */ (Object.fromEntries(NAMES.map((name, index) => [name, sources[index]]))),
  wholeHash: files.wholeHash,
  plainScript: absolute(files.scripts.pyodide.url),
  abi: files.abi,
});

/** platform/unpacked.js answers these addresses. */
export const keptImage = () => imageOf(PACKED.map(({ url }) => absolute(`${url}.unpacked`)));

export const hasRest = () => rest.length === files.rest.length;

/**
 * It is whole if the rest has arrived.
 * @param {OnProgress} [onProgress]
 * @returns {Promise<Image>}
 */
export async function downloadedImage(onProgress) {
  downloaded ??= await download(PACKED, onProgress);
  return { ...imageOf(downloaded), rest: hasRest() ? rest : undefined };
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

/** After a launch on the first part. Resolves when the rest is in or has failed, so the line is free again. */
export async function fetchRestQuietly() {
  if (!downloaded) return;
  await fetchRest().catch(() => addEventListener("online", fetchRestQuietly, { once: true }));
}

/** One small piece at a time, so that a reply from the server never queues behind much. */
async function fetchPieces() {
  while (!hasRest()) {
    /** @type {OnProgress} */
    const report = (loaded, size) => onRestProgress?.(rest.length + loaded / size, files.rest.length);
    rest.push(...(await download([files.rest[rest.length]], report, "low")));
  }
}
