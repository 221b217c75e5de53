// The styles that a first table of Five Dice does without. Every other screen waits for them.

import { download } from "../engine/download.js";
import { files } from "./config.js";

/** @type {Promise<void> | undefined} */
let adding;

/** After a failure, the next call tries again. */
export function addLaterStyles() {
  adding ??= download([files.styles]).then(
    ([bytes]) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(new TextDecoder().decode(bytes));
      document.adoptedStyleSheets = [sheet];
    },
    (error) => {
      adding = undefined;
      throw error;
    },
  );
  return adding;
}
