// Python's files, kept unpacked and its WebAssembly whole, so that a later launch has neither to do.

import { unpack, unpackWhole } from "./unpack.js";

/** @import { Name, PythonFiles } from "./python-files.js" */

/** @type {Partial<Record<Name, string>>} */
const TYPES = { script: "text/javascript", wasm: "application/wasm" };

/** @param {PythonFiles} files If its `wasm` is packed, it comes with the rest. */
export async function keepUnpacked({ cacheName, addresses, packed, rest = [], wholeHash }) {
  const cache = await caches.open(cacheName);
  for (const [name, file] of /** @type {[Name, ArrayBuffer][]} */ (Object.entries(packed))) {
    const contents = await (name === "wasm" ? unpackWhole(file, rest, wholeHash) : unpack(file));
    const headers = { "Content-Type": TYPES[name] ?? "application/octet-stream" };
    await cache.put(addresses[name], new Response(contents, { headers }));
  }
}

/** @type {(files: PythonFiles, name: Name) => Promise<Response>} */
export async function readUnpacked({ cacheName, addresses, isServed }, name) {
  // Only with what it has fetched does a browser store the machine code that it compiles.
  const response = await (isServed ? fetch(addresses[name]) : caches.match(addresses[name], { cacheName }));
  if (!response?.ok) throw new Error(`${addresses[name]} is not kept.`);
  return response;
}
