// Keeps one whole build for playing offline. A newer build waits until it is whole too, and the player agrees.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { addPlugins, precacheAndRoute } from "workbox-precaching";
import { dropOlderLanguages, fetchNewerLanguages } from "./language-files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

setCacheNameDetails({ prefix: "dicecup" });

addPlugins([
  {
    // Assets are checked by their hashes. Hosts may add to a page, so it is known by its build id and its last element.
    // Refusing any file fails the install, and the build in use stays.
    async cacheWillUpdate({ request, response }) {
      if (response.status !== 200) return null;
      if (!new URL(request.url).pathname.endsWith("/index.html")) return response;
      const page = await response.clone().text();
      return page.includes(BUILD) && page.includes("not-started") ? response : null;
    },
  },
]);

precacheAndRoute([...PRECACHE, { url: "index.html", revision: BUILD }], { ignoreURLParametersMatching: [/./] });
clientsClaim();

worker.addEventListener("install", (event) => event.waitUntil(fetchNewerLanguages(LANGUAGE_FILES)));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderLanguages(LANGUAGE_FILES)));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});
