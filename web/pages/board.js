// Top players this week, from the server alone. Names only ever become text.

/** @typedef {{rank: number, name: string, score: number, verified: boolean}} Entry */

const MINUTE = 60_000;
const PATIENCE = 10_000;
const TIME_TO_SEND_A_GAME = 3000;

/** @type {(selector: string) => HTMLElement} */
const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @type {{server: string, words: Record<string, string>}} */
const { server, words } = JSON.parse(part("#board-settings").textContent ?? "");
const rows = [.../** @type {HTMLTableSectionElement} */ (part(".board tbody")).rows];
const [state, retry, resets] = [".board [role=status]", ".board button", ".board-resets"].map(part);

let scores = "verified";
let week = "";
let latestRequest = 0;
let hasScores = false;
/** @type {Entry | null} The player's own, which the game beside the board reports. */
let own = null;

/** @type {(message: string, values: Record<string, string | number>) => string} */
const filled = (message, values) => message.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @param {number} milliseconds */
function duration(milliseconds) {
  const all = Math.max(1, Math.floor(milliseconds / MINUTE));
  const left = { days: Math.floor(all / 1440), hours: Math.floor(all / 60) % 24, minutes: all % 60 };
  return filled(left.days ? words.days : left.hours ? words.hours : words.minutes, left);
}

/** @param {Entry[]} entries */
function draw(entries) {
  const isBelow = entries.length === rows.length - 1 && !entries.some(({ name }) => name === own?.name);
  rows.forEach((row, place) => {
    const entry = entries[place] ?? (isBelow ? own : null);
    const isOwn = Boolean(entry) && entry.name === own?.name;
    const [rank, player, score] = row.cells;
    const name = `\u2068${entry?.name}\u2069`; // which keeps its direction to itself
    rank.textContent = entry ? `${entry.rank}` : "";
    player.textContent = entry ? (isOwn ? filled(words.you, { name }) : name) : "";
    if (entry && !entry.verified) player.append(` · ${words.unverified}`);
    score.textContent = entry ? `${entry.score}` : "";
    row.dataset.rank = rank.textContent;
    row.classList.toggle("own", isOwn);
  });
}

async function fetchBoard() {
  const address = `${server}v1/boards/weekly?limit=${rows.length - 1}&scores=${scores}`;
  const answer = await fetch(address, {
    cache: "no-store",
    credentials: "omit",
    signal: AbortSignal.timeout(PATIENCE),
  });
  if (!answer.ok) throw new Error(`${answer.status}`);
  return answer.json();
}

async function refresh() {
  const request = ++latestRequest;
  if (!hasScores && !retry.hidden) state.textContent = words.loading;
  try {
    let board = await fetchBoard();
    if (board.first_view !== scores) {
      scores = board.first_view; // the operator's choice
      board = await fetchBoard();
    }
    if (request !== latestRequest) return;
    if (week && week !== board.week) own = null;
    week = board.week;
    draw(board.entries);
    hasScores = board.entries.length > 0;
    state.textContent = hasScores ? "" : words.empty;
    resets.textContent = filled(words.resets, { time: duration(Date.parse(board.resets_at) - board.now) });
    retry.hidden = true;
  } catch {
    if (request !== latestRequest) return;
    // Scores that are on show stay, and the trouble is told under them.
    resets.textContent = "";
    (hasScores ? resets : state).textContent = navigator.onLine ? words.unreachable : words.offline;
    retry.hidden = hasScores;
  }
}

const refreshIfSeen = () => document.hidden || refresh();

addEventListener("message", ({ source, data }) => {
  if (!source || source !== document.querySelector("iframe")?.contentWindow) return;
  if (data?.type === "dicecup:placed") {
    own = data.rank ? data : null;
    refresh();
  }
  // The game says no more about a score if the player leaves its result at once, or withdraws it.
  const mayChange = data?.type === "dicecup:finished" ? data.ranked : data?.type === "dicecup:placed" && !own;
  if (mayChange) setTimeout(refresh, TIME_TO_SEND_A_GAME);
});
retry.addEventListener("click", refresh);
addEventListener("online", refresh);
document.addEventListener("visibilitychange", refreshIfSeen);
setInterval(refreshIfSeen, MINUTE);
state.textContent = words.loading;
refresh();
