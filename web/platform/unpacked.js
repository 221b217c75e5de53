// The service worker keeps Python's files unpacked and its WebAssembly whole, so that a launch has neither to do.

import { unpack, unpackWhole } from "../engine/unpack.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const CACHE = `dicecup-unpacked-${worker.registration.scope}`;
/** @type {Record<string, string | undefined>} */
const TYPES = { script: "text/javascript", wasm: "application/wasm" };

/** @type {(file: {url: string}) => string} As engine/images.js asks for it. */
const addressOf = ({ url }) => new URL(`${url}.unpacked`, worker.location.href).href;

/** @param {(file: {url: string}) => Promise<ArrayBuffer>} read Gives a file that has been downloaded. */
export async function keepUnpacked(read) {
  const cache = await caches.open(CACHE);
  for (const [name, file] of Object.entries(FILES.packed)) {
    if (await cache.match(addressOf(file))) continue;
    const packed = await read(file);
    const contents =
      name === "wasm" ? unpackWhole(packed, await Promise.all(FILES.rest.map(read)), FILES.wholeHash) : unpack(packed);
    const headers = { "Content-Type": TYPES[name] ?? "application/octet-stream" };
    await cache.put(addressOf(file), new Response(await contents, { headers }));
  }
}

export async function forgetEarlierBuilds() {
  const cache = await caches.open(CACHE);
  const current = Object.values(FILES.packed).map(addressOf);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

/** @param {string} address */
export async function unpackedFile(address) {
  return (await caches.match(address, { cacheName: CACHE })) ?? new Response(null, { status: 404 });
}
