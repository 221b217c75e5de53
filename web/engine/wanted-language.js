// Which language the player wants. Plain ES5, since boot.js runs it in browsers of any age.

export var CHOICE_KEY = "dicecup-language";

/** @param {string} tag */
function languageOf(tag) {
  return tag.split("-")[0].toLowerCase();
}

/** @type {(tag: string, code: string) => boolean} */
function haveOneScript(tag, code) {
  try {
    return new Intl.Locale(tag).maximize().script === new Intl.Locale(code).maximize().script;
  } catch (_unknown) {
    return true; // the tag is odd, or the browser old
  }
}

/**
 * The first of the tags that the site has, or has in the same script: pt-PT gets pt-BR, but zh-TW not zh-Hans.
 * @param {readonly (string | null | undefined)[]} tags
 * @param {string[]} codes
 */
export function closestLanguage(tags, codes) {
  /** @type {string[]} */
  var passedOver = [];
  for (var i = 0; i < tags.length; i++) {
    var tag = String(tags[i]).toLowerCase().replace(/_/g, "-");
    if (passedOver.indexOf(tag) >= 0) continue; // a browser that is set to zh-TW adds zh by itself
    var same = codes.filter(function (code) {
      return code.toLowerCase() === tag;
    });
    var related = codes.filter(function (code) {
      return languageOf(code) === languageOf(tag) && haveOneScript(tag, code);
    });
    if (same.length || related.length) return same[0] || related[0];
    passedOver.push(languageOf(tag));
  }
  return null;
}

/**
 * What the address asks for, or else what was picked in Settings.
 * @param {string[]} codes
 */
export function chosenLanguage(codes) {
  var asked = /[?&]lang=([\w-]+)/.exec(location.search);
  var picked = null;
  try {
    picked = localStorage.getItem(CHOICE_KEY);
  } catch (_denied) {
    // A frame may have no storage.
  }
  return closestLanguage([asked && asked[1], picked], codes);
}

/** @param {string[]} codes */
export function browsersLanguage(codes) {
  return closestLanguage(navigator.languages || [navigator.language], codes) || "en";
}
