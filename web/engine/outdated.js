import { build } from "../platform/config.js";
import { reloadOnce } from "./reload.js";

/** For when a file has gone in mid-game. If the site has a newer build, only a reload can fetch anything again. */
export async function reloadIfOutdated() {
  const page = await fetch("index.html", { cache: "no-cache" })
    .then((response) => response.text())
    .catch(() => "");
  if (page.includes('id="first-view"') && !page.includes(build)) reloadOnce();
}
