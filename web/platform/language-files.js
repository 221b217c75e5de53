// A language's files are fetched when it is first wanted, and kept for playing offline.

const WAIT_MILLISECONDS = 15_000;

/** The page and its service worker lie in one folder, which tells this copy of the game from others on its origin. */
const openCache = () => caches.open(`dicecup-languages-${new URL(".", location.href).pathname}`);

/** @param {Response} gzipped It carries its own checksum. */
const unpack = (gzipped) => new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).text();

/** @param {string} url */
export async function readLanguageFile(url) {
  /** @type {Cache | undefined} */
  let cache;
  try {
    cache = await openCache();
    const kept = await cache.match(url);
    if (kept) return await unpack(kept);
  } catch {
    // The copy is damaged, or this is plain http or a sandboxed frame, which have no caches.
  }
  /** @param {RequestCache} how */
  const download = async (how) => {
    const response = await fetch(url, { cache: how, signal: AbortSignal.timeout(WAIT_MILLISECONDS) });
    const text = await unpack(response.clone());
    await cache?.put(url, response).catch(() => {});
    return text;
  };
  return download("default").catch(() => download("reload"));
}

/** @param {string} url */
const withoutHash = (url) => url.replace(/^.*\/|-\w+\.bin$/g, "");

/**
 * An update brings the languages that the device has, so that they still work offline.
 * @param {string[]} urls Every language file of the new build.
 */
export async function fetchNewerLanguages(urls) {
  const cache = await openCache();
  const kept = (await cache.keys()).map((request) => withoutHash(request.url));
  await cache.addAll(urls.filter((url) => kept.includes(withoutHash(url))));
}

/** @param {string[]} urls Every language file of the build that is taking over. */
export async function dropOlderLanguages(urls) {
  const cache = await openCache();
  for (const request of await cache.keys()) {
    if (!urls.some((url) => request.url.endsWith(url))) await cache.delete(request);
  }
}
