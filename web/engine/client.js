// Starts the Python engine, recovering from what it can.

import { files } from "../platform/config.js";
import { isServedOffline } from "../platform/install.js";
import { say } from "../words.js";
import { DownloadError, download } from "./download.js";
import { downloadedImage, fetchRest, keptImage } from "./images.js";
import { reloadOnce } from "./reload.js";
import { mainThread, WorkerRefused, workerThread } from "./threads.js";

/** @import { OnProgress } from "./download.js" */
/** @import { Image } from "./images.js" */
/** @import { Thread } from "./threads.js" */
/** @typedef {Omit<Thread, "start">} Engine */

const REASONS = {
  offline: () => say("The game could not be downloaded. Check your connection."),
  stalled: () => say("The download has stopped. Check your connection."),
  damaged: () => say("Part of the game arrived damaged."),
  missing: () => say("Part of the game is missing from this site."),
  incomplete: () => say("The rest of the game has not arrived yet. Check your connection. Nothing is lost."),
  failed: () => say("The game could not start in this browser. Closing other tabs may help."),
};

/** Python has called a function that its first part lacks, so it starts again only on the whole. */
let needsRest = false;

/**
 * Rejects with a message that is fit for a player.
 * @param {OnProgress} onProgress
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress) {
  try {
    const kept = isServedOffline() && (await startedAnywhere(keptImage()).catch(console.warn));
    if (kept) return kept;
    return await startFromDownloads(onProgress).catch((error) => {
      if (error instanceof DownloadError) throw error;
      console.warn(error);
      return startCautiously(onProgress);
    });
  } catch (error) {
    throw new Error(REASONS[diagnose(error)](), { cause: error });
  }
}

/** @type {(onProgress: OnProgress) => Promise<Engine>} */
async function startFromDownloads(onProgress) {
  if (needsRest) await fetchRest(onProgress);
  const thread = await startedAnywhere(downloadedImage(onProgress));
  return {
    stop: thread.stop,
    ask: (request) =>
      thread.ask(request).catch((error) => {
        needsRest ||= error.name === "RuntimeError";
        throw error;
      }),
  };
}

/**
 * A script may be bad in the browser's cache, or this browser may not run Python in a worker, or on the first part.
 * @param {OnProgress} onProgress
 */
async function startCautiously(onProgress) {
  await download([files.scripts.worker, files.scripts.python]);
  await fetchRest(onProgress);
  return started(mainThread(), downloadedImage());
}

/** @type {(image: Image | Promise<Image>) => Promise<Thread>} */
async function startedAnywhere(image) {
  try {
    return await started(workerThread(), image);
  } catch (error) {
    if (error instanceof WorkerRefused) return started(mainThread(), image);
    throw error;
  }
}

/** @type {(thread: Thread, image: Image | Promise<Image>) => Promise<Thread>} */
async function started(thread, image) {
  try {
    await thread.start(await image);
    return thread;
  } catch (error) {
    thread.stop();
    throw error;
  }
}

/**
 * Names the fault. If a file is gone, the site has a newer build, and a page only ever runs its own: so it reloads.
 * @param {unknown} error
 */
function diagnose(error) {
  const kind = error instanceof DownloadError ? error.kind : "failed";
  if (kind === "missing") reloadOnce();
  return needsRest && (kind === "offline" || kind === "stalled") ? "incomplete" : kind;
}
