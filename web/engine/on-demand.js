// Files that only some players need, such as a language: fetched when first wanted, and kept for playing offline.
// The build lists them for the service worker, so that an update renews those that a device has.

import { openOnDemandCache } from "../platform/caches.js";
import { portal } from "../platform/config.js";
import { isIntact } from "./bytes.js";
import { download } from "./download.js";
import { reloadIfOutdated } from "./outdated.js";

/** @type {(file: import("../platform/config.js").DataFile) => Promise<ArrayBuffer>} */
export async function fetchOnDemand(file) {
  // A portal is not played offline. Plain http and sandboxed frames have no caches.
  const cache = portal ? undefined : await openOnDemandCache().catch(() => undefined);
  const kept = await cache
    ?.match(file.url)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (kept && (await isIntact(kept, file))) return kept;
  const [bytes] = await download([file]).catch((error) => {
    if (error.kind === "missing") reloadIfOutdated();
    throw error;
  });
  await cache?.put(file.url, new Response(bytes)).catch(() => {});
  return bytes;
}
