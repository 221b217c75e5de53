// The few words that the page needs without Python. They are in the same catalogue as Python's.

/** @type {Record<string, string>} */
let messages = {};
let siteName = "Dicecup";

/** @param {string} name Takes the product's place in every message. */
export function callTheSite(name) {
  siteName = name;
}

/** @param {Record<string, string>} translations */
export function speak(translations) {
  messages = translations;
}

/**
 * A whole message, written out where it is used so that the build can find it.
 * @param {string} message
 * @param {Record<string, string | number>} [values] One for each `{place}` in it.
 */
export function say(message, values = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}|Dicecup/g, (_, place) =>
    place ? String(values[place]) : siteName,
  );
}

/** @type {(...facts: (string | null | undefined)[]) => string} Separate facts on one line, leaving out empty ones. */
export const sideBySide = (...facts) => facts.filter(Boolean).join(" · ");
