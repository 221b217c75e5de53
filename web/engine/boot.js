// The page's first script, in plain ES5 so that any browser can read it. It starts the game, or says why it cannot.

import { reloadOnce } from "./reload.js";

var TOO_OLD = "This browser is too old for Dicecup. It needs Safari 16.4, Chrome 112, Firefox 112 or anything newer.";
var NO_WASM = "Dicecup needs WebAssembly, which is switched off in this browser, perhaps by a lockdown mode.";
var BROKEN = "The game did not arrive whole. Check your connection.";

/** Each test is of a feature that came with, or just before, the oldest version that runs Pyodide. */
function isRecent() {
  try {
    var safari = new RegExp("(?<=a)b".concat("")).test("ab");
    var firefox = "inert" in document.body;
    var chrome = CSS.supports("top", "calc(1px * sin(0))");
    return safari && firefox && chrome;
  } catch (_unknown) {
    return false;
  }
}

/**
 * @param {string} message
 * @param {boolean} canRetry
 */
function say(message, canRetry) {
  var notice = document.getElementById("not-started"); // gone once the game runs
  if (!notice || !notice.firstChild || !notice.lastChild) return;
  notice.setAttribute("role", "alert");
  notice.firstChild.textContent = message;
  if (!canRetry) notice.removeChild(notice.lastChild);
}

/** Replaces the browser's copies of the page's own files, which may be stale or cut short, and reloads. */
function recover() {
  if (!document.getElementById("not-started")) return;
  say(BROKEN, true);
  var links = document.querySelectorAll('link[rel="modulepreload"], link[rel="stylesheet"]');
  var fetches = Array.from(links, function (link) {
    return fetch(link.getAttribute("href") || "", { cache: "reload" }).then(function (response) {
      return response.blob();
    });
  });
  Promise.allSettled(fetches).then(reloadOnce);
}

function start() {
  var notice = document.getElementById("not-started");
  var boot = document.querySelector("script[data-main]");
  if (!notice || !boot) return;
  var retry = notice.querySelector("a");
  if (retry) {
    retry.onclick = function (event) {
      event.preventDefault();
      location.reload();
    };
  }
  if (!isRecent()) say(TOO_OLD, false);
  else if (typeof WebAssembly !== "object") say(NO_WASM, false);
  else if (getComputedStyle(notice).position === "fixed") load(boot.getAttribute("data-main") || "");
  // The styles are missing, unless this is Safari, which runs deferred scripts without waiting for them.
  else if (document.readyState === "complete") recover();
  else addEventListener("load", start);
}

/** @param {string} url */
function load(url) {
  var script = document.createElement("script");
  script.type = "module";
  script.src = url;
  script.onerror = recover;
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) recover();
  });
  document.head.appendChild(script);
}

start();
