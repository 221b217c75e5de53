// The address bar and the Back button: links open games, and Back closes a panel rather than the page.

import { framed } from "./iframe.js";

/** @import { Event, View } from "../bridge" */

let leaving = false;
/** @type {View | null} */
let latest = null;

const inPanelEntry = () => history.state?.panel === true;

/** @param {(event: Event) => void} send */
export function connectAddress(send) {
  addEventListener("popstate", () => {
    if (leaving) {
      leaving = false;
      if (latest) syncAddress(latest);
    } else if (location.hash && location.hash !== `#${latest?.frame.game}`) {
      send({ type: "link", link: location.hash.slice(1) });
    } else {
      send({ type: "back" });
    }
  });
}

/** @param {View} view */
export function syncAddress(view) {
  latest = view;
  if (leaving) return;
  try {
    // A link has been followed by now. Left in place, a reload would follow it again.
    const link = `#${view.frame.game}`;
    if (location.hash && location.hash !== link) history.replaceState(history.state, "", link);
    // A frame's history entries would be the host page's too.
    if (framed || Boolean(view.panel) === inPanelEntry()) return;
    if (view.panel) return history.pushState({ panel: true }, "");
    leaving = true;
    history.back();
  } catch {
    // Some sandboxes refuse all history changes, and the game needs none.
  }
}
