// Messages to and from a page that frames the game.

import { framed } from "./iframe.js";

/**
 * Nothing sent is private, so any parent may hear it.
 * @param {"ready" | "started" | "finished"} event
 * @param {object} [details]
 */
export function tellParent(event, details) {
  if (framed) window.parent.postMessage({ type: `dicecup:${event}`, ...details }, "*");
}

/** @param {import("../bridge").PlacedEffect} placed It names the player, so only a parent of our own origin hears it. */
export function tellOwnPage(placed) {
  if (framed && window.frameElement) window.parent.postMessage({ ...placed, type: "dicecup:placed" }, "/");
}

/** @param {Pick<import("./host.js").HostRequests, "onPause" | "onResume" | "onMute">} requests */
export function joinParent({ onPause, onResume, onMute }) {
  if (!framed) return;
  addEventListener("message", ({ source, data }) => {
    if (source !== window.parent) return;
    if (data?.type === "dicecup:pause") onPause();
    if (data?.type === "dicecup:resume") onResume();
    if (data?.type === "dicecup:mute") onMute(data.muted !== false);
  });
}
