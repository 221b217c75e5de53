import { files } from "../platform/config.js";
import { base64, download } from "./download.js";

/** The solution of Five Dice, as base64, since only strings cross the bridge. */
export async function fetchCoachFile() {
  const [file] = await download([files.data.coach]);
  return base64(file);
}
