/**
 * CrazyGames' SDK, version 3.
 * @param {(muted: boolean) => void} onMute
 * @returns {Promise<import("../host.js").Portal | null>}
 */
export async function crazyGames(onMute) {
  const sdk = Reflect.get(window, "CrazyGames").SDK;
  await sdk.init();
  if (sdk.environment === "disabled") return null; // on another site, where every call throws
  const { game } = sdk;
  game.loadingStart();
  const followSettings = (settings = game.settings) => onMute(Boolean(settings.muteAudio));
  followSettings();
  game.addSettingsChangeListener(followSettings);
  return {
    loaded: () => game.loadingStop(),
    playing: (active) => (active ? game.gameplayStart() : game.gameplayStop()),
    celebrate: () => game.happytime(),
    showAd: (adStarted) =>
      new Promise((adFinished, adError) => sdk.ad.requestAd("midgame", { adStarted, adFinished, adError })),
    addressFor: (link) => game.inviteLink({ link }),
    link: game.getInviteParam("link"),
    language: sdk.user?.systemInfo?.locale,
    storage: usable(sdk),
  };
}

/**
 * The data module throws unless the game was submitted with it switched on.
 * @param {{data: import("../host.js").HostStorage}} sdk
 */
function usable(sdk) {
  try {
    sdk.data.getItem("dicecup");
    return sdk.data;
  } catch {
    return undefined;
  }
}
