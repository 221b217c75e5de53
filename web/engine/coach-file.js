import { files } from "../platform/config.js";
import { base64 } from "./bytes.js";
import { fetchOnDemand } from "./on-demand.js";

/** @type {Map<string, Promise<string>>} Downloads under way, so that two tables with one card share one. */
const fetching = new Map();

/**
 * A card's solution, as base64, since only strings cross the bridge.
 * @param {import("../bridge").CoachFileEffect} effect
 */
export function fetchCoachFile({ card }) {
  const file =
    fetching.get(card) ??
    fetchOnDemand(files.coaches[card])
      .then(base64)
      .finally(() => fetching.delete(card));
  fetching.set(card, file);
  return file;
}
