// The page's first script, in plain ES5 so that any browser can read it. It starts the game, or says why it cannot.

import { reloadOnce } from "./reload.js";
import { browsersLanguage, chosenLanguage } from "./wanted-language.js";

var config = JSON.parse(/** @type {Element} */ (document.getElementById("config")).textContent);
var languages = config.languages;
var codes = Object.keys(languages);
var code = chosenLanguage(codes) || browsersLanguage(codes);

/** @param {string} message */
function say(message) {
  var words = languages[code].boot[message] || message;
  return config.site && config.site.name ? words.split("Dicecup").join(config.site.name) : words;
}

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
function show(message, canRetry) {
  var notice = document.getElementById("not-started"); // gone once the game runs
  if (!notice || !notice.firstChild || !notice.lastChild) return;
  notice.setAttribute("role", "alert");
  notice.firstChild.textContent = message;
  if (!canRetry) notice.removeChild(notice.lastChild);
}

/** Replaces the browser's copies of the page's own files, which may be stale or cut short, and reloads. */
function recover() {
  if (!document.getElementById("not-started")) return;
  show(say("The game did not arrive whole. Check your connection."), true);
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
  notice.lang = code;
  notice.dir = languages[code].direction;
  var retry = notice.querySelector("a");
  if (retry && notice.firstChild) {
    notice.firstChild.textContent = say(
      "Dicecup has not started. It needs JavaScript, and a connection for its first visit."
    );
    retry.textContent = say("Retry");
    retry.onclick = function (event) {
      event.preventDefault();
      location.reload();
    };
  }
  if (!isRecent()) {
    show(
      say("This browser is too old for Dicecup. It needs Safari 16.4, Chrome 112, Firefox 112 or anything newer."),
      false
    );
  } else if (typeof WebAssembly !== "object") {
    show(say("Dicecup needs WebAssembly, which is switched off in this browser, perhaps by a lockdown mode."), false);
  } else if (getComputedStyle(notice).position === "fixed") {
    load(boot.getAttribute("data-main") || "");
  } else if (document.readyState === "complete") {
    recover(); // the styles are missing
  } else {
    addEventListener("load", start); // Safari runs deferred scripts without waiting for the styles
  }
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
