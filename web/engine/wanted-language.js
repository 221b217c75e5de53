// Plain ES5, since boot.js runs it in browsers of any age.

/**
 * The language that the address asks for, if the site has it. Otherwise English.
 * @param {Record<string, unknown>} languages
 */
export function wantedLanguage(languages) {
  var asked = /[?&]lang=([\w-]+)/.exec(location.search);
  return asked && Object.keys(languages).indexOf(asked[1]) >= 0 ? asked[1] : "en";
}
