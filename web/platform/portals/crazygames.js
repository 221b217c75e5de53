/**
 * CrazyGames' SDK, version 3.
 * @param {import("../host.js").PortalRequests} requests
 * @returns {Promise<import("../host.js").Portal | null>}
 */
export async function crazyGames({ onMute, onLink, onPlayer }) {
  const sdk = Reflect.get(window, "CrazyGames").SDK;
  await sdk.init();
  if (sdk.environment === "disabled") return null; // on another site, where every call throws
  const { game } = sdk;
  game.loadingStart();
  const followSettings = (settings = game.settings) => onMute(Boolean(settings.muteAudio));
  followSettings();
  game.addSettingsChangeListener(followSettings);
  const link = game.getInviteParam("link");
  const invite = Boolean(game.isInstantMultiplayer) && !link;
  userName(sdk.user, (name) => onPlayer(name, false))
    .catch(() => null)
    .then((name) => onPlayer(name, invite));
  // Newer builds of the SDK take word of the room itself, in place of the invite button.
  const knowsRooms = "updateRoom" in game;
  if (knowsRooms) game.addJoinRoomListener((/** @type {{link?: string}} */ { link }) => link && onLink(link));
  return {
    loaded: () => game.loadingStop(),
    playing: (active) => (active ? game.gameplayStart() : game.gameplayStop()),
    celebrate: () => game.happytime(),
    showAd: (adStarted) =>
      new Promise((adFinished, adError) => sdk.ad.requestAd("midgame", { adStarted, adFinished, adError })),
    addressFor: (link) => game.inviteLink({ link }),
    link,
    inRoom(room) {
      if (room?.joinable) game.showInviteButton({ link: room.link });
      else game.hideInviteButton();
      if (!knowsRooms) return;
      if (room) game.updateRoom({ roomId: room.code, isJoinable: room.joinable, inviteParams: { link: room.link } });
      else game.leftRoom();
    },
    language: sdk.user?.systemInfo?.locale,
    storage: usable(sdk),
  };
}

/**
 * Null for a guest, and on the other sites that show CrazyGames' games, which have no accounts.
 * @type {(users: any, onSignIn: (name: string) => void) => Promise<string | null>}
 */
async function userName(users, onSignIn) {
  if (!users.isUserAccountAvailable) return null;
  users.addAuthListener((/** @type {{username: string} | null} */ user) => user && onSignIn(user.username));
  return (await users.getUser())?.username ?? null;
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
