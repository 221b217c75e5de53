// What Python asks the browser to do. What an effect returns goes back as its answer.

import { fetchCoachFile } from "../engine/coach-file.js";
import { tellOwnPage } from "./embed.js";
import { applyUpdate, promptInstall } from "./install.js";
import { chooseLanguage } from "./language.js";
import { after } from "./time.js";

/** @import { AbortEffect, Effect, FetchEffect, Fetched } from "../bridge" */
/** @typedef {Exclude<Effect, AbortEffect>} BrowserEffect */

/** @type {(host: import("./host.js").Host, storage: Promise<import("./storage.js").Saves>) => (effect: BrowserEffect, aborted: AbortSignal) => unknown} */
export function effectsFor(host, storage) {
  /** @type {{[Each in BrowserEffect as Each["type"]]: (effect: Each, aborted: AbortSignal) => unknown}} */
  const effects = {
    sleep: ({ ms }) => after(ms),
    breathe: () => after(0),
    read: async ({ prefix, before, limit }) => (await storage).read(prefix, before, limit),
    "has-stored": async () => (await storage).saving,
    fetch: request,
    "coach-file": fetchCoachFile,
    share: ({ text }) => share(text),
    copy: ({ text }) => navigator.clipboard.writeText(text).then(() => true),
    download: ({ name, text }) => download(name, text),
    install: promptInstall,
    update: applyUpdate,
    started: ({ game }) => host.started(game),
    finished: host.finished,
    placed: tellOwnPage,
    "portal-address": ({ link }) => host.addressFor(link),
    language: ({ code }) => chooseLanguage(code),
    celebrate: () => host.celebrate(),
  };
  return (effect, aborted) =>
    /** @type {(effect: BrowserEffect, aborted: AbortSignal) => unknown} */ (effects[effect.type])(effect, aborted);
}

/** @type {(effect: FetchEffect, aborted: AbortSignal) => Promise<Fetched>} */
async function request({ method, url, body, headers, timeout }, aborted) {
  const either = new AbortController(); // AbortSignal.any is too new for Safari 16
  aborted.addEventListener("abort", () => either.abort());
  const timer = setTimeout(() => either.abort(), timeout);
  try {
    const response = await fetch(url, { method, body, headers, signal: either.signal, cache: "no-store" });
    const retryAfter = response.headers.get("Retry-After") ?? "";
    return { status: response.status, body: await response.text(), retryAfter };
  } catch (error) {
    if (navigator.onLine) throw error; // which may still mean no network, but only false can be believed
    return { status: 0, body: "", retryAfter: "" };
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
    return "shared";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "cancelled";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "failed";
  }
}

/** @type {(name: string, text: string) => Promise<void>} */
async function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  await after(60_000);
  URL.revokeObjectURL(href);
}
