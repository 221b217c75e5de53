/**
 * Poki's SDK, version 2.
 * @returns {Promise<import("../host.js").Portal>}
 */
export async function poki() {
  const sdk = Reflect.get(window, "PokiSDK");
  await sdk.init().catch(() => {}); // it rejects under an ad blocker, and still wants our events
  return {
    loaded: () => sdk.gameLoadingFinished(),
    playing: (active) => (active ? sdk.gameplayStart() : sdk.gameplayStop()),
    showAd: async (onStart) => sdk.commercialBreak(onStart),
    waitsForInput: true,
  };
}
