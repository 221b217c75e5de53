// Starts the Python engine, recovering from what it can.

import { files } from "../platform/config.js";
import { isServedOffline } from "../platform/install.js";
import { addLaterStyles } from "../platform/styles.js";
import { say } from "../words.js";
import { DownloadError, download } from "./download.js";
import { forbidsOwnFiles, forbidsWebAssembly } from "./policy.js";
import { distrustKeptFiles, dropOlderFiles, fetchRest, filesAtHand, gatherFiles } from "./python-files.js";
import { reloadOnce } from "./reload.js";
import { anywhere, mainThread } from "./threads.js";

/** @import { OnProgress } from "./download.js" */
/** @import { PythonFiles } from "./python-files.js" */
/** @import { Thread } from "./threads.js" */
/** @typedef {{ask(request: string): Promise<string>, stop(): void}} Engine */

const REASONS = {
  offline: () => say("The game could not be downloaded. Check your connection."),
  stalled: () => say("The download has stopped. Check your connection."),
  damaged: () => say("Part of the game arrived damaged."),
  missing: () => say("Part of the game is missing from this site."),
  incomplete: () => say("The rest of the game has not arrived yet. Check your connection. Nothing is lost."),
  failed: () => say("The game could not start in this browser. Closing other tabs may help."),
};

/** @param {string} rule */
const blockedByPolicy = (rule) =>
  // Translators: {rule} is a line of a web server's settings. Content-Security-Policy is a name, and stays as it is.
  say("This site’s Content-Security-Policy blocks the game. Its owner must allow: {rule}", { rule });

/** Python has called a function that its first part lacks, so it starts again only on the whole. */
let needsRest = false;

/**
 * Resolves once any view can be drawn. Rejects with a message that is fit for a player.
 * @param {OnProgress} onProgress
 * @returns {Promise<Engine>}
 */
export async function startEngine(onProgress) {
  try {
    const engine = await startPython(onProgress);
    await addLaterStyles().catch((error) => {
      engine.stop();
      throw error;
    });
    return engine;
  } catch (error) {
    throw new Error(await explain(error), { cause: error });
  }
}

/** @type {(onProgress: OnProgress) => Promise<Engine>} */
async function startPython(onProgress) {
  // An installed copy has nearly always kept everything, so it does not wait to ask.
  const kept = isServedOffline() && !needsRest && (await startedAnywhere(filesAtHand()).catch(console.warn));
  if (kept) return engineOn(kept);
  return startFromDownloads(onProgress).catch((error) => {
    if (error instanceof DownloadError || forbidsWebAssembly()) throw error;
    console.warn(error);
    return startCautiously(onProgress);
  });
}

/** @type {(onProgress: OnProgress) => Promise<Engine>} */
async function startFromDownloads(onProgress) {
  if (needsRest) await fetchRest(onProgress);
  return engineOn(await startedAnywhere(gatherFiles(onProgress)));
}

/**
 * A cache may hold a bad file, or this browser may not run Python in a worker, or on the first part.
 * @param {OnProgress} onProgress
 */
async function startCautiously(onProgress) {
  distrustKeptFiles();
  await download([files.scripts.worker]);
  await fetchRest(onProgress);
  return engineOn(await started(mainThread(), gatherFiles(onProgress)));
}

/** @type {(thread: Thread) => Engine} */
const engineOn = (thread) => ({
  stop: thread.stop,
  ask: (request) =>
    thread.send({ request }).catch((error) => {
      needsRest ||= error.name === "RuntimeError" && "wasm" in filesAtHand().packed;
      throw error;
    }),
});

/** @type {(python: PythonFiles | Promise<PythonFiles>) => Promise<Thread>} */
const startedAnywhere = (python) => anywhere((thread) => started(thread, python));

/** @type {(thread: Thread, python: PythonFiles | Promise<PythonFiles>) => Promise<Thread>} */
async function started(thread, python) {
  try {
    await thread.send({ start: await python, touchPoints: navigator.maxTouchPoints });
    return thread;
  } catch (error) {
    thread.stop();
    throw error;
  }
}

/** @param {unknown} error */
async function explain(error) {
  const kind = error instanceof DownloadError ? error.kind : "failed";
  if (kind === "failed" && forbidsWebAssembly()) return blockedByPolicy("script-src 'self' 'wasm-unsafe-eval'");
  if (kind === "offline" && (await forbidsOwnFiles())) return blockedByPolicy("connect-src 'self'");
  if (kind === "missing") reloadOnce(); // the site may have a newer build, and a page only ever runs its own
  return REASONS[needsRest && (kind === "offline" || kind === "stalled") ? "incomplete" : kind]();
}

/**
 * After a launch on downloads: fetches the rest of Python, and keeps the whole for the next launch.
 * Resolves when that is done or has failed, so that the line is free again.
 */
export async function keepPython() {
  const { packed } = filesAtHand();
  if (Object.keys(packed).length === 0) return;
  try {
    if (packed.wasm) await fetchRest();
  } catch {
    return addEventListener("online", keepPython, { once: true });
  }
  try {
    await dropOlderFiles();
    // In a thread of its own, so that no tap waits for it.
    await anywhere((thread) => thread.send({ keep: filesAtHand() }).finally(thread.stop));
    performance.mark("dicecup:python-kept");
  } catch {
    // Without room or leave to store, each launch unpacks anew.
  }
}
