// Two places where the browser's storage is not what a player would take it for.

/** In a frame on another site, WebKit accepts every write, and drops them all when it quits. */
let savesAreKept = true;
if (window.top !== window && navigator.vendor.startsWith("Apple")) {
  const hasOwnStorage = document.hasStorageAccess?.() ?? Promise.resolve(false);
  hasOwnStorage
    .catch(() => false)
    .then((has) => {
      savesAreKept = has;
    });
}

export function whereSavesLive() {
  // An app on iOS's Home Screen has storage apart from the browser's.
  const iosApp = "standalone" in navigator && navigator.standalone === true && navigator.maxTouchPoints > 0;
  return { savesAreKept, iosApp };
}
