// The two caches that the page fills for itself. Its service worker reads them too.

/** The page and its service worker lie in one folder, which tells this copy of the game from others on its origin. */
const FOLDER = new URL(".", location.href);

/** @param {string | null} [portal] Each upload to one gets a new folder, and would leave the last one's cache behind. */
export const unpackedCacheName = (portal) => `dicecup-unpacked-${portal ?? FOLDER.href}`;

/** Browsers have it under this name, from when it held only languages. */
export const openOnDemandCache = async () => caches.open(`dicecup-languages-${FOLDER.pathname}`);

/** @type {(cache: Cache, urls: string[]) => Promise<void>} */
export async function keepOnly(cache, urls) {
  for (const request of await cache.keys()) {
    if (!urls.some((url) => request.url.endsWith(url))) await cache.delete(request);
  }
}
