// Downloads that report progress, notice a stall, and never hand over a damaged file.

import { isIntact } from "./bytes.js";
import { watchdog } from "./watchdog.js";

/** @typedef {(loaded: number, total: number) => void} OnProgress */

const STALL_SECONDS = 10;

export class DownloadError extends Error {
  /** @param {"offline" | "stalled" | "damaged" | "missing"} kind */
  constructor(kind) {
    super(`download ${kind}`);
    this.kind = kind;
  }
}

/**
 * Fetches the files side by side. One that fails is fetched once more, past the browser's cache.
 * @param {import("../platform/config.js").DataFile[]} files
 * @param {OnProgress} [onProgress]
 * @param {RequestPriority} [priority]
 * @returns {Promise<ArrayBuffer[]>}
 */
export async function download(files, onProgress, priority = "auto") {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  const loaded = files.map(() => 0);
  const all = new AbortController();
  /** @type {Set<AbortController>} */
  const running = new Set();
  // A slow line may serve one file at a time, so a stall is when none of them moves.
  const watch = () =>
    watchdog(STALL_SECONDS, () => {
      for (const attempt of running) attempt.abort();
      stall = watch();
    });
  let stall = watch();

  /** @type {(index: number, cache: RequestCache) => Promise<ArrayBuffer>} */
  const attempt = async (index, cache) => {
    all.signal.throwIfAborted();
    const file = files[index];
    const control = new AbortController();
    running.add(control);
    try {
      return await fetchWhole(file, { cache, priority, signal: control.signal }, (bytes) => {
        stall.reset();
        loaded[index] = bytes;
        onProgress?.(
          loaded.reduce((sum, part) => sum + part),
          total,
        );
      });
    } catch (error) {
      throw error instanceof DownloadError ? error : new DownloadError(control.signal.aborted ? "stalled" : "offline");
    } finally {
      running.delete(control);
      control.abort();
    }
  };

  try {
    return await Promise.all(files.map((_, index) => attempt(index, "default").catch(() => attempt(index, "reload"))));
  } finally {
    stall.end();
    all.abort();
    for (const attempt of running) attempt.abort();
  }
}

/**
 * @param {import("../platform/config.js").DataFile} file
 * @param {RequestInit} options
 * @param {(bytes: number) => void} onBytes
 */
async function fetchWhole(file, options, onBytes) {
  const response = await fetch(file.url, options);
  if (!response.ok || !response.body) throw new DownloadError(response.status < 500 ? "missing" : "offline");
  // Many hosts answer a missing file with their index.html.
  const fault = new DownloadError(
    response.headers.get("Content-Type")?.startsWith("text/html") ? "missing" : "damaged",
  );
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (length + chunk.value.length > file.size) throw fault;
    bytes.set(chunk.value, length);
    length += chunk.value.length;
    onBytes(length);
  }
  if (length < file.size || !(await isIntact(bytes.buffer, file))) throw fault;
  return bytes.buffer;
}
