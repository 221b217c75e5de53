// A browser that translates the page swaps each piece of text for a <font> element.

/**
 * lit-html goes on setting `data` on whatever now stands where its text node stood, and that shows nothing.
 * So each such element gives way to the new text, which the browser may translate in its turn.
 * @param {HTMLElement} root
 */
export function refreshTranslatedText(root) {
  for (const standIn of root.querySelectorAll("font")) {
    if ("data" in standIn) standIn.replaceWith(String(standIn.data));
  }
}
