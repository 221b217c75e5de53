// Line icons on a 24-unit grid.

import { html } from "lit-html";

const SQUARE = "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z";
const SPEAKER = "M4 9.5v5h3.5L12 18.5v-13L7.5 9.5z";
const RING = "M12 3a9 9 0 1 0 0 18a9 9 0 0 0 0-18z";
const TRAY = "M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3";

/** @type {(...centres: [number, number][]) => string} */
const dots = (...centres) => centres.map(([x, y]) => `M${x - 0.4} ${y}a.4 .4 0 1 0 .8 0a.4 .4 0 1 0-.8 0`).join("");

/** @type {Record<string, string>} */
const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14.5 5.5L8 12l6.5 6.5",
  onward: "M9.5 6l6 6l-6 6",
  plus: "M12 5v14M5 12h14",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  pause: "M9 6v12M15 6v12",
  play: "M8 5.5v13l10.5-6.5z",
  stop: "M7 7h10v10H7z",
  redo: "M15 5l4.5 4.5L15 14M19.5 9.5H10a5 5 0 0 0 0 10h3",
  pencil: "M4.5 19.5l1-4.5L16 4.5L19.5 8L9 18.5zM13.5 7l3.5 3.5",
  undo: "M9 5L4.5 9.5L9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.7 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
  auto: "M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 8.5M19.5 4v4.5H15",
  speed: "M4 7l6 5l-6 5zM13 7l6 5l-6 5z",
  bank: "M5 7a7 3 0 1 0 14 0a7 3 0 1 0-14 0v10a7 3 0 0 0 14 0V7M5 12a7 3 0 0 0 14 0",
  pad: "M7 3.5h10a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-13a2 2 0 0 1 2-2zM9 8h6M9 12h6M9 16h3",
  chart: "M4 4v16h16M8 15l3.5-4.5l3 2.5L19 7",
  share: `${TRAY}M12 15V4M8 7.5L12 4l4 3.5`,
  export: `${TRAY}M12 4v11M8 11.5l4 3.5l4-3.5`,
  import: `${TRAY}M12 15V4M8 7.5L12 4l4 3.5`,
  calendar:
    "M6 5.5h12a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7.5a2 2 0 0 1 2-2zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  trophy: "M7.5 4h9v6a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1 5 3.7 5M16.5 6H20c0 3-1 5-3.7 5M12 14.5V20M8.5 20h7",
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8${dots([12, 16.8])}`,
  settings: "M4 8h9M17 8h3M4 16h3M11 16h9M13 8a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0a2 2 0 1 0-4 0",
  die: SQUARE + dots([8.5, 8.5], [12, 12], [15.5, 15.5]),
  "five-dice": SQUARE + dots([8.5, 8.5], [15.5, 8.5], [12, 12], [8.5, 15.5], [15.5, 15.5]),
  "drop-dead": `${SQUARE}M9 9l6 6M15 9l-6 6`,
  computer: `M7 8h10a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5${dots([9.3, 13.3], [14.7, 13.3])}`,
  person: "M12 4.5a3.5 3.5 0 1 0 0 7a3.5 3.5 0 0 0 0-7zM5 20a7 5.5 0 0 1 14 0",
  bolt: "M13.5 3L5.5 13.5H11L10 21l8.5-11H13z",
  flag: "M6 21V4c5-2 7 2.5 13 .5v9c-6 2-8-2.5-13-.5",
  star: "M12 3.5l2.6 5.4l5.9.8l-4.3 4.1l1 5.9L12 16.9l-5.2 2.8l1-5.9L3.5 9.7l5.9-.8z",
  crown: "M4.5 18.5L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1.5 11.5z",
  skull:
    "M8 20.5v-3.2C5.5 16 4 13.8 4 11a8 7.6 0 0 1 16 0c0 2.8-1.5 5-4 6.3v3.2zM12 17.5v3M7.6 11.5a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0M14 11.5a1.2 1.2 0 1 0 2.4 0a1.2 1.2 0 1 0-2.4 0",
  people:
    "M9 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6zM3.5 19v-1a4 4 0 0 1 4-4h3a4 4 0 0 1 4 4v1M15.5 5.3a3 3 0 0 1 0 5.4M17.5 14.2a4 4 0 0 1 3 3.8v1",
  leave: "M10 4H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h3M10 12h10M16 8l4 4l-4 4",
  up: "M12 19V5M6.5 10.5L12 5l5.5 5.5",
  smile: `${RING}M8.3 14.3a4.3 4.3 0 0 0 7.4 0${dots([9, 10], [15, 10])}`,
  clap: "M3.5 11h4v9h-4zM7.5 11.5l3.7-7.5a2 2 0 0 1 2.6 2.2L13.2 9.5h5.1a2 2 0 0 1 2 2.4l-1.3 6.5a2 2 0 0 1-2 1.6H7.5",
  laugh: `${RING}M7.8 13.2h8.4a4.2 4.2 0 0 1-8.4 0zM7.7 9.8l1.4-1.3l1.4 1.3M13.5 9.8l1.4-1.3l1.4 1.3`,
  wow: `${RING}M12 13a1.9 2.4 0 1 0 0 4.8a1.9 2.4 0 0 0 0-4.8z${dots([9, 9.3], [15, 9.3])}`,
  ouch: `${RING}M7.6 8.3l2.4 1.5l-2.4 1.5M16.4 8.3L14 9.8l2.4 1.5M8.6 16.6a4.3 4.3 0 0 1 6.8 0`,
  check: "M5 12.5l4.5 4.5L19 7.5",
  language: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  lock: "M7 11h10a1 1 0 0 1 1 1v7a1 1 0 0 1-1 1H7a1 1 0 0 1-1-1v-7a1 1 0 0 1 1-1zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
};

/** @param {string} name */
export const icon = (name) =>
  html`<svg class="icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
