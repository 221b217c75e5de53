import { files } from "../platform/config.js";
import { base64 } from "./bytes.js";
import { download } from "./download.js";

/** The solution of Five Dice, as base64, since only strings cross the bridge. */
export async function fetchCoachFile() {
  const [file] = await download([files.coach]);
  return base64(file);
}
