// How the page sits in a frame. A swipe or the wheel moves the page around it, except where a portal forbids that.

import { portal, portalSdk } from "./config.js";

export const framed = window.top !== window;

/** @param {WheelEvent} event */
function keepWheel(event) {
  const inList = event.target instanceof Element && event.target.closest(".scrolls, .grid");
  const canScroll = inList && (inList.scrollHeight > inList.clientHeight || inList.scrollWidth > inList.clientWidth);
  if (!canScroll && !event.ctrlKey) event.preventDefault();
}

export function fitFrame() {
  const page = document.documentElement;
  if (portal) page.dataset.portal = portal;
  if (portalSdk) addEventListener("wheel", keepWheel, { passive: false });
  else if (framed) page.dataset.scrollsHost = "";
}
