// Keeps one whole build for playing offline. A newer build waits until it is whole too, and the player agrees.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { dropOlderLanguages, fetchNewerLanguages } from "./language-files.js";
import { forgetEarlierBuilds, keepUnpacked, unpackedFile } from "./unpacked.js";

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
build.addToCacheList([...PRECACHE, { url: "index.html", revision: BUILD }]);
registerRoute(new PrecacheRoute(build, { ignoreURLParametersMatching: [/./] }));
registerRoute(/\.unpacked$/, ({ url }) => unpackedFile(url.href));
clientsClaim();

/** @param {{url: string}} file */
const readKept = async ({ url }) => /** @type {Response} */ (await build.matchPrecache(url)).arrayBuffer();

worker.addEventListener("install", (event) => {
  event.waitUntil(fetchNewerLanguages(LANGUAGE_FILES));
  // Without room for the unpacked copies, the page unpacks its own at each launch.
  event.waitUntil(build.install(event).then(() => keepUnpacked(readKept).catch(console.warn)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([build.activate(event), forgetEarlierBuilds(), dropOlderLanguages(LANGUAGE_FILES)]));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});
