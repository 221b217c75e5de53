// Keeps one whole build for playing offline. A newer build waits until it is whole too, and the player agrees.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { keepOnly, openOnDemandCache, unpackedCacheName } from "./caches.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

setCacheNameDetails({ prefix: "dicecup" });

/** @type {import("workbox-core").WorkboxPlugin} */
const onlyThisBuild = {
  // Assets are checked by their hashes. Hosts may add to a page, so it is known by its build id and its last element.
  // Refusing any file fails the install, and the build in use stays.
  async cacheWillUpdate({ request, response }) {
    if (response.status !== 200) return null;
    if (!new URL(request.url).pathname.endsWith("/index.html")) return response;
    const page = await response.clone().text();
    return page.includes(BUILD) && page.includes("not-started") ? response : null;
  },
};

const build = new PrecacheController({ plugins: [onlyThisBuild] });
build.addToCacheList([...PRECACHE, ...["index.html", "manifest.json"].map((url) => ({ url, revision: BUILD }))]);
registerRoute(new PrecacheRoute(build, { ignoreURLParametersMatching: [/./] }));
registerRoute(/\.unpacked$/, async ({ request }) => {
  return (await caches.match(request, { cacheName: unpackedCacheName() })) ?? new Response(null, { status: 404 });
});
clientsClaim();

/** @param {string} url */
const withoutHash = (url) => url.replace(/^.*\/|-\w+\.bin$/g, "");

/** An update brings this build's version of each file that the device fetched on demand, so it still works offline. */
async function renewOnDemand() {
  const cache = await openOnDemandCache();
  const kept = (await cache.keys()).map((request) => withoutHash(request.url));
  for (const { url, integrity } of ON_DEMAND) {
    if (kept.includes(withoutHash(url)) && !(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  }
}

async function dropOlderOnDemand() {
  await keepOnly(
    await openOnDemandCache(),
    ON_DEMAND.map(({ url }) => url),
  );
}

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([build.install(event), renewOnDemand()]));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([build.activate(event), dropOlderOnDemand()]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});
