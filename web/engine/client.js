// Starts the Python engine, recovering from what it can.

import { files } from "../platform/config.js";
import { isServedOffline } from "../platform/install.js";
import { say } from "../words.js";
import { DownloadError, download } from "./download.js";
import { Handover } from "./handover.js";
import { downloadedImage, fetchRest, hasRest, keptImage } from "./images.js";
import { reloadOnce } from "./reload.js";
import { mainThread, WorkerRefused, workerThread } from "./threads.js";

/** @import { OnProgress } from "./download.js" */
/** @import { Image } from "./images.js" */
/** @import { Thread } from "./threads.js" */
/** @typedef {{ask(request: string): Promise<string>, stop(): void}} Engine */
/** @typedef {() => Promise<ReturnType<typeof import("../views/loading.js").showLoading>>} ShowLoading */

const REASONS = {
  offline: () => say("The game could not be downloaded. Check your connection."),
  stalled: () => say("The download has stopped. Check your connection."),
  damaged: () => say("Part of the game arrived damaged."),
  missing: () => say("Part of the game is missing from this site."),
  failed: () => say("The game could not start in this browser. Closing other tabs may help."),
};

/**
 * Rejects with a message that is fit for a player.
 * @param {OnProgress} onProgress
 * @param {ShowLoading} showLoading For a wait in mid-game.
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress, showLoading) {
  try {
    if (isServedOffline()) {
      const kept = await startedAnywhere(keptImage()).catch(console.warn);
      if (kept) return wholeEngine(kept);
    }
    return await startFromDownloads(onProgress, showLoading).catch((error) => {
      if (error instanceof DownloadError) throw error;
      console.warn(error);
      return startCautiously(onProgress);
    });
  } catch (error) {
    throw new Error(REASONS[diagnose(error)](), { cause: error });
  }
}

/** @type {(onProgress: OnProgress, showLoading: ShowLoading) => Promise<Engine>} */
async function startFromDownloads(onProgress, showLoading) {
  const wasWhole = hasRest();
  const thread = await startedAnywhere(downloadedImage(onProgress));
  if (wasWhole) return wholeEngine(thread);
  return new Handover(thread, {
    hasArrived: hasRest,
    start: () => startedAnywhere(downloadedImage()),
    waitFor: (takeOver) => waitForRest(takeOver, showLoading),
  });
}

/**
 * A script may be bad in the browser's cache, or this browser may not run Python in a worker, or on the first part.
 * @param {OnProgress} onProgress
 */
async function startCautiously(onProgress) {
  await download([files.scripts.worker, files.scripts.python]);
  await fetchRest(onProgress);
  return wholeEngine(await started(mainThread(), downloadedImage()));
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

/** @type {(thread: Thread) => Engine} */
const wholeEngine = (thread) => ({ ask: async (request) => (await thread.ask(request)).reply, stop: thread.stop });

/** @type {(takeOver: () => Promise<void>, showLoading: ShowLoading) => Promise<void>} */
async function waitForRest(takeOver, showLoading) {
  const loading = await showLoading();
  try {
    await fetchRest(loading.progress);
  } catch (error) {
    diagnose(error);
    await new Promise((retry) => {
      const message = say("The rest of the game has not arrived yet. Check your connection. Nothing is lost.");
      loading.fail(message, () => retry(null));
      addEventListener("online", retry, { once: true });
    });
    loading.done();
    return waitForRest(takeOver, showLoading);
  }
  loading.progress(1, 1);
  return takeOver().finally(loading.done);
}

/**
 * Names the fault. If a file is gone, the site has a newer build, and a page only ever runs its own: so it reloads.
 * @param {unknown} error
 */
function diagnose(error) {
  const kind = error instanceof DownloadError ? error.kind : "failed";
  if (kind === "missing") reloadOnce();
  return kind;
}
