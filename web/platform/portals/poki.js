/**
 * Poki's SDK, version 2.
 * @returns {Promise<import("../host.js").Portal>}
 */
export async function poki() {
  const sdk = Reflect.get(window, "PokiSDK");
  await sdk.init().catch(() => {}); // it rejects under an ad blocker, and still wants our events
  sdk.movePill?.(0, 0); // into the top bar, where frame.css leaves room for it
  return {
    loaded: () => sdk.gameLoadingFinished(),
    playing: (active) => (active ? sdk.gameplayStart() : sdk.gameplayStop()),
    showAd: async (onStart) => sdk.commercialBreak(onStart),
    addressFor: (link) => sdk.shareableURL({ link }),
    link: sdk.getURLParam("link"),
    language: sdk.getLanguage?.(),
    waitsForInput: true,
    storage: cloudStorage(),
  };
}

/** Poki itself copies this to a signed-in player's other devices. */
function cloudStorage() {
  try {
    return localStorage;
  } catch {
    return undefined; // a private window may deny it
  }
}
