import { files } from "../platform/config.js";
import { base64, download } from "./download.js";

/** The solved Five Dice table, as base64, since only strings cross the bridge. */
export async function fetchCoachTable() {
  const [table] = await download([files.data.coach]);
  return base64(table);
}
