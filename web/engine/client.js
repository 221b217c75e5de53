// Starts the Python engine, recovering from what it can.

import { files } from "../platform/config.js";
import { isServedOffline } from "../platform/install.js";
import { say } from "../words.js";
import { DownloadError, download } from "./download.js";
import { reloadOnce } from "./reload.js";
import { mainThread, workerThread } from "./threads.js";

/** @typedef {{ask(request: string): Promise<string>, stop(): void}} Engine */
/** @typedef {import("./threads.js").Thread} Thread */

const REASONS = {
  offline: () => say("The game could not be downloaded. Check your connection."),
  stalled: () => say("The download has stopped. Check your connection."),
  damaged: () => say("Part of the game arrived damaged."),
  missing: () => say("Part of the game is missing from this site."),
  failed: () => say("The game could not start in this browser. Closing other tabs may help."),
};

/**
 * Rejects with a message that is fit for a player.
 * @param {(loaded: number, total: number) => void} onProgress
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress) {
  try {
    return await startOn(workerThread().catch(mainThread), onProgress, isServedOffline()).catch(async (error) => {
      if (error instanceof DownloadError) throw error;
      console.warn(error);
      // Either a script is bad in the browser's cache, or this browser's workers cannot run Python.
      await download(Object.values(files.scripts));
      return startOn(mainThread(), onProgress, false);
    });
  } catch (error) {
    const kind = error instanceof DownloadError ? error.kind : "failed";
    if (kind === "missing") reloadOnce(); // the site has a newer build, and a page only ever runs its own
    throw new Error(REASONS[kind](), { cause: error });
  }
}

/**
 * @param {Thread | Promise<Thread>} starting
 * @param {(loaded: number, total: number) => void} onProgress
 * @param {boolean} precached
 */
async function startOn(starting, onProgress, precached) {
  try {
    const { data, abi } = files;
    const wanted = [data.stdlib, data.library, data.engine, ...(precached ? [] : [data.wasm])];
    const [stdlib, library, engine, wasm = new URL(data.wasm.url, location.href).href] = await download(
      wanted,
      onProgress,
    );
    const thread = await starting;
    await thread.start({ wasm, stdlib, library, engine, abi });
    return thread;
  } catch (error) {
    Promise.resolve(starting).then((thread) => thread.stop());
    throw error;
  }
}
