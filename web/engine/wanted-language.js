// Which language the player wants. Plain ES5, since boot.js runs it in browsers of any age.

export var CHOICE_KEY = "dicecup-language";

/**
 * The first of the tags that the site has, or a close relation: pt-PT gets pt-BR.
 * @param {readonly (string | null | undefined)[]} tags
 * @param {string[]} codes
 */
export function closestLanguage(tags, codes) {
  for (var i = 0; i < tags.length; i++) {
    var tag = String(tags[i]).toLowerCase().replace("_", "-");
    var same = codes.filter(function (code) {
      return code.toLowerCase() === tag;
    });
    var related = codes.filter(function (code) {
      return code.split("-")[0] === tag.split("-")[0];
    });
    if (related.length) return same[0] || related[0];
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
